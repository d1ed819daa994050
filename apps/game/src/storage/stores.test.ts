import { formatReplay } from '@longbar/match';
import { expect, test, vi } from 'vitest';
import { fakeTimers, memoryStorage, pass, replayOf, SETUP } from '../app/services.fixture';
import { Notices } from '../text/notices';
import { RETRY_AFTER } from './file/retry';
import { MOST_BAD_ITEMS, salvage } from './file/salvage';
import { MOST_ENTRIES } from './file/stored-file';
import { HISTORY_FORMAT } from './history';
import { nearestTable, tableOf } from './scores';
import { createStores, flushStores, loadStores } from './stores';

const replay = replayOf(0);
const { date } = replay;
const score = (id, more) => ({ id, setup: SETUP, name: 'A', score: 1, lines: 0, level: 0, date, ...more });
const game = (id) => ({
  id,
  date,
  opponent: 'B',
  setup: SETUP,
  attacks: false,
  scores: [1, 0],
  outcome: 'won',
  reason: 'left',
});

async function open(storage) {
  fakeTimers();
  const notices = new Notices();
  const stores = createStores(storage, notices);
  await loadStores(stores);
  return { ...stores, notices };
}

function finish({ history, replays }, id) {
  history.update(({ games }) => ({ games: [game(id), ...games] }));
  return replays.save(id, replay);
}

const ids = (entries) => entries.map(({ id }) => id).sort();
const replayFiles = async (storage) => (await storage.list('replays')).value.map((name) => name.slice(8, -8)).sort();

/** The ids in the history, in the list of replays and among their files, as a new launch finds them. */
async function stored(storage) {
  const { history, replays } = await open(storage);
  return [ids(history.value.games), ids(replays.index.value.replays), await replayFiles(storage)];
}

test('two copies that finish games at the same moment lose nothing', async () => {
  const storage = memoryStorage();
  const copies = [await open(storage), await open(storage)];
  for (const round of 'abc') await Promise.all(copies.map((copy, seat) => finish(copy, `${round}${seat}`)));
  await Promise.all(copies.map(flushStores));
  expect(await stored(storage)).toEqual(Array(3).fill(['a0', 'a1', 'b0', 'b1', 'c0', 'c1']));
});

test('a later launch takes no lock, and a lock that is refused is tried again and not released', async () => {
  const storage = memoryStorage({ 'history.json': JSON.stringify({ games: [game('a')] }) });
  await flushStores(await open(storage));
  const [lock, unlock] = [vi.spyOn(storage, 'lock'), vi.spyOn(storage, 'unlock')];
  const { history } = await open(storage);
  expect(lock).not.toHaveBeenCalled();
  lock.mockResolvedValueOnce({ ok: false, fault: 'other' });
  history.update(({ games }) => ({ games: [game('b'), ...games] }));
  await history.settled;
  expect([(await stored(storage))[0], unlock.mock.calls]).toEqual([['a'], []]);
  await pass(RETRY_AFTER);
  expect((await stored(storage))[0]).toEqual(['a', 'b']);
});

test('a replay that is saved again is replaced, and keeps a mark that another copy gave it', async () => {
  const storage = memoryStorage();
  const one = await open(storage);
  await one.replays.save('a', replay);
  const other = await open(storage);
  other.replays.keep('a', true);
  await flushStores(other);
  const both = { ...replay, kind: 'match', players: [replay.players[0], replay.players[0]] };
  await one.replays.save('a', both);
  const { replays } = await open(storage);
  expect(replays.index.value.replays).toMatchObject([{ id: 'a', kept: true, players: [{}, {}] }]);
  expect(await replays.load('a')).toEqual(both);
});

test.each([
  ['by itself', () => pass(RETRY_AFTER)],
  ['on quitting', flushStores],
])('what met a full disk is written %s once there is space, after one notice', async (_, later) => {
  const storage = memoryStorage();
  const stores = await open(storage);
  storage.fault = 'full';
  await finish(stores, 'a');
  await stores.replays.rename('a', 'Kai');
  expect(stores.notices.shown.get()).toHaveLength(1);
  stores.notices.shown.set([]);
  await pass(3 * RETRY_AFTER);
  expect([[...storage.files.keys()], stores.notices.shown.get()]).toEqual([['people.json'], []]);
  storage.fault = null;
  await later(stores);
  expect(await stored(storage)).toEqual([['a'], ['a'], ['a']]);
  expect(storage.files.get('replays/a.longbar')).toContain('Kai');
  expect(vi.getTimerCount()).toBe(0);
});

/** The storage is exactly full. Another copy has marked `a` to keep, and has a high score with `b`. */
async function fullStorage(whenFull) {
  const storage = Object.assign(memoryStorage(), { whenFull });
  const stores = await open(storage);
  for (const id of 'abcde') await stores.replays.save(id, replay);
  const other = await open(storage);
  other.replays.keep('a', true);
  other.scores.update(() => ({ scores: [score('b')] }));
  await flushStores(other);
  storage.room = [...storage.files.values()].join('').length;
  return { storage, stores };
}

test('a full browser drops its oldest replay that is not kept, to make room for the history', async () => {
  const { storage, stores } = await fullStorage('quota');
  storage.room += JSON.stringify({ version: 1, games: [game('f')] }, null, 2).length;
  stores.history.update(() => ({ games: [game('f')] }));
  await flushStores(stores);
  expect(await stored(storage)).toEqual([['f'], [...'abde'], [...'abde']]);
  expect(stores.notices.shown.get()).toEqual([]);
});

test('a full browser takes new replays for ever, and never drops a kept one or a high score’s', async () => {
  const { storage, stores } = await fullStorage('quota');
  for (const id of 'fghijk') await stores.replays.save(id, replay);
  await flushStores(stores);
  const [, listed, files] = await stored(storage);
  expect([files.join(''), listed, stores.notices.shown.get()]).toEqual([expect.stringMatching(/^abi?jk$/), files, []]);
  storage.room = 0;
  await stores.replays.save('l', replay);
  expect([await replayFiles(storage), stores.notices.shown.get().length]).toEqual([['a', 'b'], 1]);
});

test('records are never crowded out of a browser, even by replays that are all marked to keep', async () => {
  const { storage, stores } = await fullStorage('quota');
  for (const id of 'bcde') stores.replays.keep(id, true);
  await flushStores(stores);
  stores.history.update(() => ({ games: [game('f')] }));
  await flushStores(stores);
  const [history, listed, files] = await stored(storage);
  expect([history, listed, files.length < 5]).toEqual([['f'], files, true]);
  storage.room = 0;
  await stores.replays.save('g', replay);
  expect(stores.notices.shown.get()[0].words((key) => key)).toBe('notices.storage.quota');
});

test('a full disk drops nothing', async () => {
  const { storage, stores } = await fullStorage('full');
  await finish(stores, 'f');
  expect(await stored(storage)).toEqual([[], [...'abcde'], [...'abcde']]);
});

test('two copies rebuild the list in one write each, with each replay once and the latest first', async () => {
  const dates = { a: '2026-05-17T23:00:00+09:00', b: '2026-05-17T15:00:00Z', c: '2026-05-17T09:00:00-07:00' };
  const files = Object.entries(dates).map(([id, date]) => [`replays/${id}.longbar`, formatReplay({ ...replay, date })]);
  const storage = memoryStorage(Object.fromEntries(files));
  const copies = [await open(storage), await open(storage)];
  const write = vi.spyOn(storage, 'write');
  await Promise.all(copies.map(({ replays }) => replays.repairIndex().then(() => replays.flush())));
  expect(write).toHaveBeenCalledTimes(2);
  expect((await open(storage)).replays.index.value.replays.map(({ id }) => id)).toEqual(['c', 'b', 'a']);
});

test('scores and games with a UTC offset open whole, and are ordered by their instants', async () => {
  const setup = { ...SETUP, level: 3 };
  const [early, late] = ['2026-05-17T23:00:00+09:00', '2026-05-17T15:00:00Z'];
  const { scores, history, notices } = await open(
    memoryStorage({
      'scores.json': JSON.stringify({
        scores: [score('late', { date: late }), score('early', { date: early }), score('c', { date: early, setup })],
      }),
      'history.json': JSON.stringify({ games: [{ ...game('a'), date: early }] }),
    }),
  );
  expect([history.value.games.length, notices.shown.get()]).toEqual([1, []]);
  expect(tableOf(scores.value.scores, SETUP).map(({ id }) => id)).toEqual(['early', 'late']);
  expect(
    nearestTable(scores.value.scores.slice(0, 1).concat(scores.value.scores[2]), { ...SETUP, level: 0 }).level,
  ).toBe(18);
});

test.each([
  [MOST_BAD_ITEMS, ['a', 'b']],
  [MOST_BAD_ITEMS + 1, ['a']],
  [MOST_ENTRIES, ['a']],
])('a list with %i bad entries between two good ones gives %j', (count, kept) => {
  const { version, schema, defaults } = HISTORY_FORMAT;
  const text = JSON.stringify({ games: [game('a'), ...Array(count).fill({}), game('b')] });
  const { value, condition } = salvage(text, version, schema, defaults);
  expect([ids(value.games), condition]).toEqual([kept, 'damaged']);
});
