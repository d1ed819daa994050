import { readdir, readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import { CONTENT_TYPES, securityHeaders } from '@longbar/platform';

/** The page reads its own path, and at `/screen` shows the room to an audience. */
const PAGES = ['/', '/screen'];

interface GameFile {
  type: string;
  body: Buffer;
}

/** Every file by its path in a URL. Links and hidden files are left out. */
async function readFolder(folder: string, prefix: string): Promise<[string, GameFile][]> {
  const files: [string, GameFile][] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    const type = CONTENT_TYPES[extname(entry.name)];
    const url = `${prefix}/${encodeURI(entry.name)}`;
    if (entry.isDirectory()) files.push(...(await readFolder(path, url)));
    else if (entry.isFile() && type) files.push([url, { type, body: await readFile(path) }]);
  }
  return files;
}

/** Serves the built game. The folder is read on the first request, and no request's path ever reaches the disk. */
export function gameFiles(folder: string): RequestListener {
  let files: Promise<Map<string, GameFile>> | undefined;

  async function find(path: string): Promise<GameFile | undefined> {
    files ??= readFolder(folder, '').then((entries) => new Map(entries));
    try {
      return (await files).get(PAGES.includes(path) ? '/index.html' : path);
    } catch {
      // The game may yet be built.
      files = undefined;
      return undefined;
    }
  }

  const headers = securityHeaders("'self'");
  return async ({ method, url = '' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { ...headers, Allow: 'GET, HEAD' }).end();
    const file = await find(url.replace(/\?.*/, ''));
    if (!file) return response.writeHead(404, headers).end();
    // Not cached, since a room of another version may later have the same address.
    const about = { 'Content-Type': file.type, 'Content-Length': file.body.length, 'Cache-Control': 'no-cache' };
    return response.writeHead(200, { ...headers, ...about }).end(file.body);
  };
}
