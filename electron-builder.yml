appId: app.longbar.Longbar
productName: Longbar
copyright: Copyright (c) 2026 The Longbar authors
artifactName: Longbar-${version}-${os}-${arch}.${ext}
publish: null

directories:
  app: dist/app
  buildResources: apps/desktop/icons
  output: release

# The bundles hold their libraries, so there is nothing to install or rebuild.
npmRebuild: false
files:
  - package.json
  - shell/**
  - game/**
  - "!**/.sources"
  - "!**/node_modules/**"
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: dist/app/game/licences
    to: licences/game
  - from: dist/app/shell/licences
    to: licences/shell

# A deb must name a home page, and the project has none. A release on GitHub names its repository instead.
extraMetadata:
  homepage: https://longbar.invalid/

afterPack: ./scripts/mac-uuid.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The game keeps no cookies, and macOS would ask for the keychain to encrypt them.
  enableCookieEncryption: false
  # Setting fuses breaks Electron's signature, and electron-builder signs nothing in the build of a pull request.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: longbar
    name: Longbar replay
    description: Longbar replay
    mimeType: application/x-longbar-replay
    role: Viewer
  - ext: ngf
    name: NestrisChamps recording
    description: NestrisChamps recording
    mimeType: application/x-nestrischamps-recording
    role: Viewer
    rank: Alternate

win:
  icon: apps/desktop/icons/icon.ico
  target:
    - { target: nsis, arch: [x64] }
    - { target: zip, arch: [x64] }
nsis:
  artifactName: Longbar-${version}-win-${arch}-setup.${ext}
  oneClick: false
  # electron-builder supports file types only in an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  include: apps/desktop/firewall.nsh

mac:
  icon: apps/desktop/icons/icon.icns
  category: public.app-category.puzzle-games
  target:
    - { target: dmg, arch: [arm64, x64] }
  # Signed ad hoc, since Apple silicon calls an unsigned app damaged. A certificate in CSC_LINK or CSC_NAME replaces this.
  identity: "-"
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Longbar finds, hosts and joins games on your local network.
    NSBonjourServices: [_longbar._tcp]

linux:
  icon: apps/desktop/icons
  executableName: longbar
  syncDesktopName: true
  category: Game;BlocksGame
  synopsis: Classic falling blocks, alone or against friends
  maintainer: The Longbar authors
  target: [AppImage, deb, tar.gz]
appImage:
  # The default would turn the sandbox off everywhere. The launcher does so only where it cannot work.
  executableArgs: []
deb:
  packageCategory: games
  # The default is a library for tray icons.
  recommends: []
  # electron-builder's own list lacks the sound and graphics libraries.
  # On Ubuntu 24.04, libasound2 alone can be met by an OSS imitation with which Electron does not start.
  depends: [libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1, libxss1, libxtst6, xdg-utils]
