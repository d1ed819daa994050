import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { eventually, member, testRoom } from './room.fixture';

const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
afterAll(() => rmSync(folder, { recursive: true }));
const gameFolder = join(folder, 'game');
mkdirSync(join(gameFolder, 'assets'), { recursive: true });
mkdirSync(join(folder, 'game-private'));
const FILES = ['index.html', 'assets/main.js', 'assets/main.css', 'assets/a font.woff2', '.hidden.js', 'main.js.map'];
for (const name of [...FILES, '../secret.js', '../game-private/secret.js']) writeFileSync(join(gameFolder, name), name);
symlinkSync(join(folder, 'game-private'), join(gameFolder, 'link'), 'junction');

/** Unlike `fetch`, it sends the path as it is given. */
async function get({ port }, path, options) {
  const response = await new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, agent: false, ...options }, resolve)
      .on('error', reject)
      .end();
  });
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/?from=qr', 'index.html', 'text/html; charset=utf-8'],
  ['/assets/main.js', 'assets/main.js', 'text/javascript; charset=utf-8'],
  ['/assets/main.css', 'assets/main.css', 'text/css; charset=utf-8'],
  ['/assets/a%20font.woff2', 'assets/a font.woff2', 'font/woff2'],
])('%s is %s, as %s', async (path, body, type) => {
  const headers = { 'content-type': type, 'x-content-type-options': 'nosniff' };
  expect(await get(await testRoom({ gameFolder }), path)).toMatchObject({ status: 200, headers, body });
});

test('no path leads to anything but the game’s own files', async () => {
  const room = await testRoom({ gameFolder });
  const paths = [
    ...['/../secret.js', '/%2e%2e/secret.js', '/..%2fsecret.js', '/..\\secret.js', '/assets/../../secret.js'],
    ...['/../game-private/secret.js', '/link/secret.js', `/${encodeURI(join(folder, 'secret.js'))}`],
    ...['/.hidden.js', '/main.js.map', '/assets', '/assets/', '/index.html%00.js', '/%', '/constructor'],
  ];
  for (const path of paths) expect(await get(room, path), path).toMatchObject({ status: 404, body: '' });
});

test('only GET and HEAD are answered', async () => {
  const room = await testRoom({ gameFolder });
  expect(await get(room, '/', { method: 'HEAD' })).toMatchObject({ status: 200, headers: { 'content-length': '10' } });
  expect(await get(room, '/', { method: 'PUT' })).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test('the page may load its own files and connect to its own room, and no more', async () => {
  const { headers } = await get(await testRoom({ gameFolder }), '/');
  expect(headers['content-security-policy']).toBe(
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
      "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  );
});

test('a name that would add to the policy gets no page', async () => {
  const { status, headers } = await get(await testRoom({ gameFolder }), '/', { headers: { host: 'x; script-src *' } });
  expect([status >= 400, headers['content-security-policy']]).toEqual([true, undefined]);
});

test('a room whose game is not built has no page', async () => {
  expect(await get(await testRoom(), '/')).toMatchObject({ status: 404 });
});

test('with browsers turned off, there is no page, and browser guests are told why', async () => {
  const room = await testRoom({ gameFolder });
  const origin = `http://127.0.0.1:${room.port}`;
  const host = await member(room);
  const early = await member(room, { origin });
  host.say({ type: 'browsers', allowed: false });
  expect(await early.ended).toBe('no-browsers');
  expect(await (await member(room, { origin })).ended).toBe('no-browsers');
  expect(await get(room, '/')).toMatchObject({ status: 403, body: '' });
  host.say({ type: 'browsers', allowed: true });
  await eventually(async () => expect(await get(room, '/')).toMatchObject({ status: 200 }));
});
