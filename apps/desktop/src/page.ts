import { join, sep } from 'node:path';
import { securityHeaders } from '@longbar/platform';
import { app, type ProtocolResponse, protocol, type WebContents } from 'electron';

const SCHEME = 'longbar';
const HOME = `${SCHEME}://game/`;

/** Where `npm run dev` serves the page. A packaged app never loads any but its own. */
const DEV_URL = app.isPackaged ? undefined : process.env.LONGBAR_DEV_URL;
export const PAGE_URL = DEV_URL ?? HOME;
export const GAME_FOLDER = join(app.getAppPath(), 'game');

/** Chromium's code for a file that is not there. */
const NOT_FOUND = { error: -6 };

export function isPage(url: string): boolean {
  return url.replace(/[?#].*/s, '') === PAGE_URL;
}

function answer(url: string): ProtocolResponse {
  const path = join(GAME_FOLDER, decodeURIComponent(new URL(url).pathname).replace(/^\/$/, 'index.html'));
  return url.startsWith(HOME) && path.startsWith(GAME_FOLDER + sep) ? { path, headers: securityHeaders() } : NOT_FOUND;
}

/** What has to be settled before Electron is ready. */
export function preparePage(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
  app.on('session-created', (session) => {
    // With a language set, Chromium would download its dictionary.
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
    // Gamepads and the keyboard's layout need no permission.
    session.setPermissionRequestHandler((_page, permission, grant) => grant(permission === 'fullscreen'));
    session.setPermissionCheckHandler((_page, permission) => permission === 'fullscreen');
    session.on('will-download', (event) => event.preventDefault());
  });
}

/** Serves the game's files and blocks navigation. No file is sent before the shell is ready for the page's calls. */
export function servePage(page: WebContents, shell: Promise<void>): void {
  // Its successor, protocol.handle, first loads all of Node's fetch, which costs about a tenth of the launch.
  page.session.protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    shell.then(() => answer(url)).then(respond, () => respond(NOT_FOUND));
  });
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  // The content security policy does not cover WebRTC.
  page.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  page.on('will-frame-navigate', (event) => {
    // Reloading counts as navigation, and is the way out of the page's own error screen.
    if (!isPage(event.url)) event.preventDefault();
  });
  if (DEV_URL) {
    page.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'F12') page.toggleDevTools();
    });
  }
}
