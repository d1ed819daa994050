import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { member, testRoom } from './room.fixture';
import { RoomFile } from './room-file';

function roomFile(name = 'room.json') {
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const onError = vi.fn();
  return { folder, onError, file: new RoomFile(join(folder, name), onError) };
}

test('a room that may reopen leaves its file, for its user alone, and one that closes for good removes it', async () => {
  const { file } = roomFile();
  const room = await testRoom({ file });
  await member(room);
  await room.close(true);
  const { saved } = await file.read();
  expect(saved.members).toMatchObject([{ name: 'Ann' }]);
  if (process.platform !== 'win32') expect(statSync(file.path).mode & 0o777).toBe(0o600);
  await (await testRoom({ file, saved })).close();
  expect(existsSync(file.path)).toBe(false);
});

test('a missing or blank file holds no room, and the last of many writes stands', async () => {
  const { file } = roomFile();
  expect(await file.read()).toBeNull();
  writeFileSync(file.path, '\uFEFF\r\n');
  expect(await file.read()).toBeNull();
  for (const version of [2, 3, 4]) file.write(JSON.stringify({ format: 'longbar-room', version }));
  await file.flush();
  expect(await file.read()).toEqual({ fault: 'newer', version: 4 });
});

test('a write that fails is reported, and the next one works', async () => {
  const { file, folder, onError } = roomFile('inner/room.json');
  writeFileSync(join(folder, 'inner'), '');
  file.write('lost');
  await file.flush();
  await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce());
  rmSync(join(folder, 'inner'));
  file.write('other');
  await file.flush();
  expect(await file.read()).toEqual({ fault: 'not-a-room' });
});
