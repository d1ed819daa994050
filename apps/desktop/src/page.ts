import { join, sep } from 'node:path';
import { app, type ProtocolResponse, protocol, type WebContents } from 'electron';

const SCHEME = 'longbar';
const HOME = `${SCHEME}://game/`;

/** Where `npm run dev` serves the page. A packaged app never loads any but its own. */
const DEV_URL = app.isPackaged ? undefined : process.env.LONGBAR_DEV_URL;
export const PAGE_URL = DEV_URL ?? HOME;
export const GAME_FOLDER = join(app.getAppPath(), 'game');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = { 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' };
/** Chromium's code for a file that is not there. */
const NOT_FOUND = { error: -6 };

export function isPage(url: string): boolean {
  return url.replace(/[?#].*/s, '') === PAGE_URL;
}

function answer(url: string): ProtocolResponse {
  const path = join(GAME_FOLDER, decodeURIComponent(new URL(url).pathname).replace(/^\/$/, 'index.html'));
  return url.startsWith(HOME) && path.startsWith(GAME_FOLDER + sep) ? { path, headers: HEADERS } : NOT_FOUND;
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

/** Gives the page the game's files and nowhere else to go. It gets none before the shell is there to answer it. */
export function servePage(page: WebContents, shell: Promise<void>): void {
  // Its successor, protocol.handle, first loads all of Node's fetch, which costs about a tenth of the launch.
  page.session.protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    shell.then(() => answer(url)).then(respond, () => respond(NOT_FOUND));
  });
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  // The content security policy has no say over WebRTC.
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
