import fs, { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { isStoredName, openDisk } from './storage';

// `atomically` takes its functions from `fs` when it loads, at the first write.
const rename = vi.spyOn(fs, 'rename');

let folder: string;
let disk: ReturnType<typeof openDisk>;
let logged: string[];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  logged = [];
  disk = openDisk(folder, { write: (message) => logged.push(message) });
  return () => rmSync(folder, { recursive: true });
});

test('what was never written reads as nothing', async () => {
  expect(await disk.read('settings.json')).toEqual({ ok: true, value: null });
  expect(await disk.list('replays')).toEqual({ ok: true, value: [] });
  expect(await disk.remove('settings.json')).toEqual({ ok: true, value: null });
});

test('calls take effect in their order, though none waits for the last', async () => {
  void disk.write('replays/a.longbar', 'x'.repeat(2_000_000));
  void disk.write('replays/a.longbar', 'second');
  const read = disk.read('replays/a.longbar');
  void disk.write('replays/b.longbar', '');
  void disk.remove('replays/a.longbar');
  expect(await disk.list('replays')).toEqual({ ok: true, value: ['replays/b.longbar'] });
  expect(await read).toEqual({ ok: true, value: 'second' });
});

test('a list leaves out folders, unfinished writes and names that could not be read', async () => {
  mkdirSync(join(folder, 'replays', 'old'), { recursive: true });
  for (const name of ['a.longbar', 'a.longbar.tmp-0123456789abcdef', '.DS_Store', 'My Game.longbar']) {
    writeFileSync(join(folder, 'replays', name), '');
  }
  expect(await disk.list('replays')).toEqual({ ok: true, value: ['replays/a.longbar'] });
});

test('a copy aside keeps every byte, and never replaces an earlier one', async () => {
  const damaged = Buffer.from([0, 0xff, 0xfe, 0]);
  writeFileSync(join(folder, 'settings.json'), damaged);
  expect(await disk.copyAside('settings.json')).toEqual({ ok: true, value: 'settings.kept-1.json' });
  await disk.write('settings.json', 'new');
  expect(await disk.copyAside('settings.json')).toEqual({ ok: true, value: 'settings.kept-2.json' });
  expect(readFileSync(join(folder, 'settings.kept-1.json'))).toEqual(damaged);
});

test('a failure is reported and logged, and later calls still work', async () => {
  writeFileSync(join(folder, 'replays'), 'not a folder');
  expect(await disk.write('replays/a.longbar', '')).toMatchObject({ ok: false });
  expect(logged).toHaveLength(1);
  expect(await disk.write('settings.json', '')).toEqual({ ok: true, value: null });
});

test('a rename that a virus scanner holds up is tried again', async () => {
  rename.mockClear().mockImplementationOnce((_from, _to, done) => done(Object.assign(new Error(), { code: 'EPERM' })));
  expect(await disk.write('settings.json', 'new')).toEqual({ ok: true, value: null });
  expect([rename.mock.calls.length, readFileSync(join(folder, 'settings.json'), 'utf8')]).toEqual([2, 'new']);
});

test('no name leads out of the data folder', () => {
  for (const name of ['settings.json', 'replays/abc-1.longbar']) expect(isStoredName(name), name).toBe(true);
  for (const name of ['', '..', '../a', 'a/..', '/a', 'a/', 'a/b/c', 'a\\b', 'c:a', '.a', 'A', 'a\n', 'a\0']) {
    expect(isStoredName(name), name).toBe(false);
  }
});
