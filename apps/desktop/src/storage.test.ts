import { spawnSync } from 'node:child_process';
import fs, { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { ABANDONED_AFTER, isStoredName, openDisk } from './storage';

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

const DONE = { ok: true, value: null };

function age(path, milliseconds) {
  const then = new Date(Date.now() - milliseconds);
  utimesSync(path, then, then);
}

test('changes under a lock are all kept, from two copies and from many callers in each', async () => {
  async function count(copy) {
    expect(await copy.lock('replays/count')).toEqual(DONE);
    const { value } = await copy.read('replays/count');
    void copy.write('replays/count', String(Number(value) + 1));
    expect(await copy.unlock('replays/count')).toEqual(DONE);
  }
  const other = openDisk(folder, { write() {} });
  await Promise.all([disk, other, disk, other, disk, other].map(count));
  expect(await disk.read('replays/count')).toEqual({ ok: true, value: '6' });
  expect(readdirSync(join(folder, 'replays'))).toEqual(['count']);
});

test('a page that goes loses the locks that it holds and those that it waits for', async () => {
  await disk.lock('a.json');
  const waiting = disk.lock('a.json');
  expect(await disk.write('b.json', 'not held up')).toEqual(DONE);
  await disk.unlockAll();
  expect(await waiting).toEqual({ ok: false, fault: 'other' });
  expect(readdirSync(folder)).toEqual(['b.json']);
});

test('a lock that the disk refuses fails with the first error', async () => {
  writeFileSync(join(folder, 'replays'), 'not a folder');
  expect(await disk.lock('replays/a.longbar')).toMatchObject({ ok: false });
  expect(logged).toEqual([expect.stringContaining('EEXIST')]);
});

test('temporary files are removed, unless they are new or their writer is alive', async () => {
  const unfinished = (name, pid) => `${name}.tmp-${String(pid).padStart(10, '0')}abcdef`;
  const dead = spawnSync(process.execPath, ['-v']).pid;
  const kept = ['notes.tmp-1', 'settings.json', unfinished('suspended.json', process.ppid)];
  const fresh = unfinished('fresh.json', dead);
  const abandoned = [unfinished('a.json', dead), unfinished('from-1.0.0.json', 8_214_600_123)];
  const folders = [join(folder, 'replays'), folder];
  mkdirSync(folders[0]);
  for (const place of folders) {
    for (const name of [...kept, ...abandoned, fresh]) writeFileSync(join(place, name), '');
    for (const name of [...kept, ...abandoned]) age(join(place, name), 2 * ABANDONED_AFTER);
  }
  await disk.removeAbandoned();
  for (const place of folders) {
    const left = readdirSync(place).filter((name) => name !== 'replays');
    expect(left.sort()).toEqual([fresh, ...kept]);
  }
});

test('a write names its process in its temporary file', async () => {
  await disk.write('a.json', '');
  expect(rename.mock.lastCall[0]).toMatch(new RegExp(`a\\.json\\.tmp-0*${process.pid}[\\da-f]{6}$`));
});

test('no name leads out of the data folder', () => {
  for (const name of ['settings.json', 'replays/abc-1.longbar']) expect(isStoredName(name), name).toBe(true);
  for (const name of ['', '..', '../a', 'a/..', '/a', 'a/', 'a/b/c', 'a\\b', 'c:a', '.a', 'A', 'a\n', 'a\0']) {
    expect(isStoredName(name), name).toBe(false);
  }
});
