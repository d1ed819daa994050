import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, type WebContents } from 'electron';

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

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export function isPage(url: string): boolean {
  return url.replace(/[?#].*/s, '') === PAGE_URL;
}

async function answer(url: string): Promise<Response> {
  const file = join(GAME_FOLDER, decodeURIComponent(new URL(url).pathname).replace(/^\/$/, 'index.html'));
  const type = TYPES[extname(file)];
  if (!type || !url.startsWith(HOME) || !file.startsWith(GAME_FOLDER + sep)) return Response.error();
  const headers = { 'Content-Type': type, 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' };
  return new Response(await readFile(file), { headers });
}

/** What has to be settled before Electron is ready. */
export function preparePage(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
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
  page.session.protocol.handle(SCHEME, ({ url }) => shell.then(() => answer(url)).catch(() => Response.error()));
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
