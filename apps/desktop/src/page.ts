import { extname, join, sep } from 'node:path';
import { CONTENT_TYPES, securityHeaders } from '@longbar/platform';
import { app, type ProtocolResponse, protocol, type WebContents } from 'electron';

const SCHEME = 'longbar';
const HOME = `${SCHEME}://game/`;

/** Where `npm run dev` serves the page. A packaged app never loads any but its own. */
const DEV_URL = app.isPackaged ? undefined : process.env.LONGBAR_DEV_URL;
export const PAGE_URL = DEV_URL ?? HOME;
export const GAME_FOLDER = join(app.getAppPath(), 'game');

export function isPage(url: string): boolean {
  return url.replace(/[?#].*/s, '') === PAGE_URL;
}

/** Chromium's code for a file that is not there. */
const NOT_FOUND = { error: -6 };

function answer(url: string): ProtocolResponse {
  const path = join(GAME_FOLDER, decodeURIComponent(new URL(url).pathname).replace(/^\/$/, 'index.html'));
  const type = CONTENT_TYPES[extname(path)];
  if (!type || !url.startsWith(HOME) || !path.startsWith(GAME_FOLDER + sep)) return NOT_FOUND;
  return { path, headers: { ...securityHeaders(), 'Content-Type': type } };
}

/** Registers the page's scheme and restricts its session. Must be called before Electron is ready. */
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

/** Serves the game's files. No file is sent before the shell is ready for the page's calls. */
export function servePage(page: WebContents, shell: Promise<void>): void {
  // Its successor, `protocol.handle`, loads Node's whole fetch library and streams each file through this thread.
  page.session.protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    shell.then(() => answer(url)).then(respond, () => respond(NOT_FOUND));
  });
  confinePage(page);
}

/** Keeps a window on the game's own page. */
export function confinePage(page: WebContents): void {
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
