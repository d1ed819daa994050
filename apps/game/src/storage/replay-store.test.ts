import { formatReplay, importedHands } from '@longbar/match';
import { expect, test } from 'vitest';
import { memoryStorage, replayOf, SETUP, testServices } from '../app/services.fixture';

const replay = replayOf(0);
const TEXT = formatReplay(replay);
const idsIn = ({ replays }) => replays.index.value.replays.map(({ id }) => id);

test('a saved replay is listed first, loads as it was, and goes with its file when deleted', async () => {
  const services = testServices();
  for (const id of ['a', 'b']) await services.replays.save(id, replay);
  expect([idsIn(services), await services.replays.load('a')]).toEqual([['b', 'a'], replay]);
  await services.replays.delete('a');
  expect([idsIn(services), services.storage.files.has('replays/a.longbar')]).toEqual([['b'], false]);
});

test('past 200, the oldest files go, but not a marked one or a high score’s', async () => {
  const services = testServices();
  const { date } = replay;
  services.scores.update(() => ({
    scores: [{ id: 'r1', setup: SETUP, name: 'A', score: 1, lines: 0, level: 0, date }],
  }));
  for (let count = 0; count < 204; count++) await services.replays.save(`r${count}`, replay, count === 0);
  expect(idsIn(services).slice(-3)).toEqual(['r4', 'r1', 'r0']);
  expect((await services.storage.list('replays')).value).toHaveLength(202);
});

test('a replay goes by its game’s date, so old games that arrive late push out no new one', async () => {
  const services = testServices();
  const on = (day) => ({ ...replay, date: new Date(Date.UTC(2026, 0, day)).toISOString() });
  for (let day = 3; day < 203; day++) await services.replays.save(`r${day}`, on(day));
  for (const day of [2, 1]) await services.replays.save(`r${day}`, on(day));
  expect([idsIn(services).length, idsIn(services).at(0), idsIn(services).at(-1)]).toEqual([200, 'r202', 'r3']);
});

test('a file imported twice is kept once, and one that does not play out is refused with the reason', async () => {
  const services = testServices();
  for (const id of ['a', 'b']) await services.replays.import({ name: 'final.longbar', text: TEXT }, id);
  await services.replays.import({ name: 'forged.longbar', text: TEXT.replace('"lines":0', '"lines":9') }, 'c');
  expect(services.replays.index.value.replays).toMatchObject([{ id: 'a', kept: true }]);
  expect(services.told()).toEqual(['forged.longbar does not play out to the result that it claims.']);
});

test('files that the index has lost come back marked to keep, and other files are passed over', async () => {
  const files = { 'replays/lost.longbar': TEXT, 'replays/junk.longbar': '?', 'replays/notes.txt': TEXT };
  const services = testServices({}, memoryStorage(files));
  await services.replays.repairIndex();
  expect(services.replays.index.value.replays).toMatchObject([{ id: 'lost', kept: true }]);
});

test('an entry without a kind gets it from its file, with the bonus of a cleared game, and stays kept', async () => {
  const { replays } = testServices();
  const [player] = replay.players;
  const result = { ...player.result, score: 500, ending: 'cleared' };
  const recording = { ...player.recording, setup: { ...SETUP, mode: 'B', level: 9, height: 0 } };
  await replays.save('a', { ...replay, kind: 'practice', players: [{ ...player, recording, result }] }, true);
  replays.index.update(({ replays: [entry] }) => ({
    replays: [{ ...entry, kind: undefined, players: [{ name: 'Mira', score: 500 }] }],
  }));
  await replays.completeIndex();
  expect(replays.index.value.replays).toMatchObject([{ kind: 'practice', kept: true, players: [{ score: 9500 }] }]);
});

test('a new name goes on the file and on its entry, which stays kept', async () => {
  const { replays } = testServices();
  await replays.save('a', replay, true);
  await replays.rename('a', 'Kai');
  expect((await replays.load('a')).players[0].name).toBe('Kai');
  expect(replays.index.value.replays).toMatchObject([{ kept: true, players: [{ name: 'Kai' }] }]);
});

test('a console’s game that is imported again keeps its place and the hands that were set for it', async () => {
  const { replays } = testServices();
  const hands = { tapGap: 6, reaction: 2, autoShift: true };
  const fast = { tapGap: 3, reaction: 0, autoShift: false };
  const imported = {
    ...replay,
    kind: 'imported',
    players: [{ ...replay.players[0], imported: { hands, unread: [] } }],
  };
  await replays.setHands(await replays.addImported(imported, 'a'), fast);
  const again = await replays.addImported({ ...imported, date: '2027-01-01T00:00:00.000Z' }, 'b');
  expect(replays.index.value.replays).toMatchObject([{ id: 'a', kind: 'imported', kept: true, date: replay.date }]);
  expect([again, await replays.load('a')].map(({ players }) => importedHands(players[0]))).toEqual([fast, fast]);
  await replays.setHands(again, undefined);
  expect(importedHands((await replays.load('a')).players[0])).toEqual(hands);
});
