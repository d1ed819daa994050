import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, member, testRoom } from './room.fixture';
import { RoomFiles } from './room-files';

function roomFiles(names = { state: 'room.json' }) {
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  const listener = { failed: vi.fn(), recovered: vi.fn(), movedAside: vi.fn() };
  const paths = Object.fromEntries(Object.entries(names).map(([kind, name]) => [kind, join(folder, name)]));
  const files = new RoomFiles(paths, listener);
  onTestFinished(() => files.close().then(() => rmSync(folder, { recursive: true })));
  return { folder, listener, paths, files };
}

const resultsWith = (id, matches) => ({ format: 'longbar-results', id, qualifier: null, matches, unfinished: [] });

test('a room that may reopen leaves its file, for its user alone, and one that closes for good removes it', async () => {
  const { files, paths } = roomFiles();
  const room = await testRoom({ files });
  await member(room);
  expect(await room.close(true)).toEqual([]);
  const { saved } = await files.readRoom();
  expect(saved.members).toMatchObject([{ name: 'Ann' }]);
  if (process.platform !== 'win32') expect(statSync(paths.state).mode & 0o777).toBe(0o600);
  await (await testRoom({ files, saved })).close();
  expect(existsSync(paths.state)).toBe(false);
});

test('a missing or blank file holds no room, and the last of many writes stands', async () => {
  const { files, paths } = roomFiles();
  expect(await files.readRoom()).toBeNull();
  writeFileSync(paths.state, '\uFEFF\r\n');
  expect(await files.readRoom()).toBeNull();
  for (const version of [2, 3, 4]) files.keepRoom({ version });
  await files.flush();
  expect(await files.readRoom()).toEqual({ fault: 'newer', version: 4 });
});

test('a write that fails is reported once, and is tried again with no new change', async () => {
  const { files, paths, listener } = roomFiles({ replays: 'games' });
  writeFileSync(paths.replays, '');
  for (const id of ['a', 'b']) files.keepReplay(id, id);
  expect([await files.flush(), await files.flush(), files.hasFailed]).toEqual([['replays'], ['replays'], true]);
  rmSync(paths.replays);
  await eventually(() => expect(listener.recovered).toHaveBeenCalledOnce());
  expect([await files.readReplay('a'), await files.readReplay('b'), files.hasFailed]).toEqual(['a', 'b', false]);
  expect(listener.failed).toHaveBeenCalledOnce();
});

test('the results of each event are kept, however quickly one follows another, and an event with none leaves no file', async () => {
  const { files, paths, folder, listener } = roomFiles({ results: 'cup.json' });
  writeFileSync(paths.results, 'notes of my own');
  utimesSync(paths.results, 0, new Date(2026, 4, 17, 21, 30));
  const events = [
    resultsWith('a', [1]),
    resultsWith('a', [1, 2]),
    resultsWith('b', []),
    resultsWith('c', [3]),
    resultsWith('d', [4]),
  ];
  for (const results of events) files.keepResults(results);
  await files.close();
  const moved = listener.movedAside.mock.calls.map(([, path]) => path);
  const texts = [...moved, paths.results].map((path) => readFileSync(path, 'utf8'));
  expect([moved[0], texts[0]]).toEqual([join(folder, 'cup-2026-05-17-2130.json'), 'notes of my own']);
  expect(texts.slice(1).map((text) => JSON.parse(text).matches)).toEqual([[1, 2], [3], [4]]);
  expect(readdirSync(folder)).toHaveLength(4);
});
