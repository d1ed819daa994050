import { spawnSync } from 'node:child_process';
import { findOnPath, IS_ROOT, runStep, SetupFault, say } from './programs.mjs';

/** The names of the needed packages in each family of Linux. */
const PACKAGES = {
  libraries: {
    apt: 'libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 libxtst6',
    dnf: 'gtk3 nss alsa-lib mesa-libgbm libXScrnSaver libXtst',
    pacman: 'gtk3 nss alsa-lib mesa libxss libxtst',
  },
  compiler: {
    apt: 'gcc libc6-dev libx11-dev libxtst-dev',
    dnf: 'gcc libX11-devel libXtst-devel',
    pacman: 'gcc libx11 libxtst',
  },
  Xvfb: { apt: 'xvfb', dnf: 'xorg-x11-server-Xvfb', pacman: 'xorg-server-xvfb' },
  openbox: { apt: 'openbox', dnf: 'openbox', pacman: 'openbox' },
  xdotool: { apt: 'xdotool', dnf: 'xdotool', pacman: 'xdotool' },
  chromium: { apt: 'chromium', dnf: 'chromium', pacman: 'chromium' },
  'firefox-esr': { apt: 'firefox-esr', dnf: 'firefox', pacman: 'firefox' },
  WebKitWebDriver: { apt: 'webkit2gtk-driver', dnf: 'webkitgtk6.0', pacman: 'webkitgtk-6.0' },
  ssconvert: { apt: 'gnumeric', dnf: 'gnumeric', pacman: 'gnumeric' },
  caddy: { apt: 'caddy', dnf: 'caddy', pacman: 'caddy' },
  openssl: { apt: 'openssl', dnf: 'openssl', pacman: 'openssl' },
  makensis: { apt: 'nsis', dnf: 'mingw32-nsis', pacman: 'nsis' },
  '7za': { apt: 'p7zip-full', dnf: 'p7zip', pacman: '7zip' },
};

/** @typedef {keyof typeof PACKAGES} Need */

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to some names, and refuse the old name of the sound library.
 * @param {string} name
 * @returns {string}
 */
function currentAptName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/**
 * Installs packages, as root on Debian and Ubuntu. Elsewhere, throws with the command for the user to run.
 * @param {Need[]} needs
 * @param {string} missing What is missing, for the message.
 * @returns {Promise<void>}
 */
async function installPackages(needs, missing) {
  const names = (/** @type {'apt' | 'dnf' | 'pacman'} */ family) =>
    needs.flatMap((need) => PACKAGES[need][family].split(' '));
  const advice = (/** @type {string[]} */ ...words) =>
    new SetupFault(`This system lacks ${missing}. Run this, then try again:\n  sudo ${words.join(' ')}`);
  if (!findOnPath('apt-get')) {
    if (findOnPath('dnf')) throw advice('dnf install', ...names('dnf'));
    if (findOnPath('pacman')) throw advice('pacman -S --needed', ...names('pacman'));
    throw new SetupFault(`This system lacks ${missing}. On Debian the packages are: ${names('apt').join(' ')}`);
  }
  if (!IS_ROOT) throw advice('apt-get update && sudo apt-get install', ...names('apt').map(currentAptName));
  say(`Installing ${missing}.`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await runStep("The system's package lists could not be updated.", 'apt-get', ['update', '-qq'], options);
  const args = ['install', '-qq', '-y', '--no-install-recommends', ...names('apt').map(currentAptName)];
  await runStep(`Could not install ${missing}.`, 'apt-get', args, options);
}

/**
 * Installs programs that only Linux needs, if they are missing.
 * @param {Exclude<Need, 'libraries' | 'compiler'>[]} programs
 * @returns {Promise<void>}
 */
export async function ensurePrograms(programs) {
  const missing = process.platform === 'linux' ? programs.filter((name) => !findOnPath(name)) : [];
  if (missing.length > 0) await installPackages(missing, missing.join(', '));
}

/**
 * Installs the system libraries that Electron is linked against, if they are missing.
 * @param {string} electron
 * @returns {Promise<void>}
 */
export async function ensureLibraries(electron) {
  if (process.platform !== 'linux') return;
  const report = spawnSync('ldd', [electron], { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } }).stdout ?? '';
  const missing = new Set(report.match(/\S+(?= => not found)/g));
  if (missing.size > 0)
    await installPackages(['libraries'], `libraries that Electron needs (${[...missing].join(', ')})`);
}

/**
 * Makes sure that the benchmark can compile its probe.
 * @returns {Promise<void>}
 */
export async function ensureCompiler() {
  if (process.platform !== 'linux') return;
  const trial = spawnSync('cc', ['-fsyntax-only', '-xc', '-'], { input: '#include <X11/extensions/XTest.h>\n' });
  if (trial.status !== 0) await installPackages(['compiler'], "a C compiler with X11's headers");
}
