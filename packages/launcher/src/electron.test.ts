import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { ROOT, readJson } from '../../../scripts/setup/checkout.mjs';

const { version } = readJson('node_modules/electron/package.json');
const PROGRAM =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[process.platform] ?? 'electron';
const ZIP = zipSync({ [PROGRAM]: strToU8('a program'), version: strToU8(version) });

let folder: string;
let served: Uint8Array;
let downloads: number;
let mirror: string;

function put(path, text = '') {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

// Electron's real installer, on whichever Node runs the tests, with a mirror on this machine and no fallback.
beforeEach(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'longbar-')));
  for (const path of [
    'packages/launcher/src',
    'node_modules/electron/install.js',
    'node_modules/electron/package.json',
  ]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  const checksum = createHash('sha256').update(ZIP).digest('hex');
  const zipName = `electron-v${version}-${process.platform}-${process.arch}.zip`;
  put('node_modules/electron/checksums.json', JSON.stringify({ [zipName]: checksum }));
  [served, downloads] = [ZIP, 0];
  const server = createServer((_request, response) => {
    downloads++;
    response.end(served);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mirror = `http://127.0.0.1:${server.address().port}/`;
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
});

async function find(env = {}) {
  const script =
    "import('./packages/launcher/src/electron.mjs').then((it) => it.findElectron()).then((it) => console.log(it.program))";
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], {
    cwd: folder,
    env: {
      PATH: '',
      NODE_PATH: [join(ROOT, 'node_modules', 'electron', 'node_modules'), join(ROOT, 'node_modules')].join(delimiter),
      ELECTRON_MIRROR: mirror,
      electron_config_cache: join(folder, 'zips'),
      LONGBAR_CACHE: join(folder, 'cache'),
      ...env,
    },
  });
  return stdout.trim();
}

test('Electron is downloaded once, and kept', async () => {
  const program = await find();
  expect(existsSync(program)).toBe(true);
  rmSync(join(folder, 'zips'), { recursive: true });
  expect([await find(), downloads]).toEqual([program, 1]);
});

test('a damaged download is refused, and nothing of it is kept', async () => {
  served = zipSync({ [PROGRAM]: strToU8('another program') });
  await expect(find()).rejects.toThrow(/checksum.*Cannot get Electron.*ELECTRON_OVERRIDE_DIST_PATH/s);
  expect(readdirSync(join(folder, 'cache'))).toEqual([]);
});

test('the download can be skipped', async () => {
  await expect(find({ LONGBAR_SKIP_ELECTRON_DOWNLOAD: '1' })).rejects.toThrow('Cannot get Electron');
  expect(downloads).toBe(0);
});

test('the chosen folder goes before a copy at hand, and that before a download', async () => {
  put(`node_modules/electron/dist/${PROGRAM}`);
  put(`chosen/${PROGRAM}`);
  expect(await find({ ELECTRON_OVERRIDE_DIST_PATH: 'chosen' })).toBe(join(folder, 'chosen', PROGRAM));
  expect(await find()).toBe(join(folder, 'node_modules/electron/dist', PROGRAM));
  await expect(find({ ELECTRON_OVERRIDE_DIST_PATH: 'empty' })).rejects.toThrow('there is no');
  expect(downloads).toBe(0);
});
