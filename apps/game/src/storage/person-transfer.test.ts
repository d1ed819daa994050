import { expect, test } from 'vitest';
import { memoryStorage, openStores, replayOf, SETUP } from '../app/services.fixture';
import { formatPersonFile, parsePersonFile } from './person-file';
import { exportPerson, importPerson } from './person-transfer';
import { releasedFolder } from './released.fixture';
import { LATEST_KEPT } from './replay-index';
import { flushStores } from './stores';

const veteran = () => openStores(memoryStorage(releasedFolder('1.1.0')));
const exported = async ({ people }) => formatPersonFile(await exportPerson(people, people.current.get()));
const imported = ({ people }, text) => importPerson(people, parsePersonFile(text));
const byId = (entries) => entries.toSorted((a, b) => a.id.localeCompare(b.id));

async function recordsOf(stores) {
  await flushStores(stores);
  const { people, scores, history, events, practice, progress, replays, settings } = await openStores(stores.storage);
  await replays.completeIndex();
  return {
    profile: people.current.get(),
    files: [scores, history, events, practice].map(({ value }) => value),
    games: progress.value.games,
    keys: settings.value.keys,
    index: byId(replays.index.value.replays),
    replays: await Promise.all(replays.ids.toSorted().map((id) => replays.load(id))),
  };
}

test('a person moves whole to a fresh device, takes its nameless person’s place, and a second import doubles nothing', async () => {
  const [old, fresh] = [await veteran(), await openStores()];
  fresh.settings.update((before) => ({ ...before, language: 'es', port: 4321 }));
  const text = await exported(old);
  const expected = await recordsOf(old);
  expect(expected.replays.length).toBeGreaterThan(10);
  for (const merged of [false, true]) {
    expect(await imported(fresh, text)).toMatchObject({ merged });
    expect(await recordsOf(fresh)).toEqual(expected);
    expect([fresh.people.all.get().length, fresh.settings.value]).toMatchObject([1, { language: 'es', port: 4321 }]);
  }
});

test('someone who has a name or a game is not replaced, and a namesake gets a number', async () => {
  const [old, named, played] = [await veteran(), await openStores(), await openStores()];
  const { name } = old.people.current.get();
  named.people.update(named.people.current.get().id, { name });
  await played.replays.save('game', replayOf(0));
  for (const stores of [named, played]) await imported(stores, await exported(old));
  expect([named, played].map(({ people }) => people.all.get().map((each) => each.name))).toEqual([
    [name, `${name} 2`],
    ['', name],
  ]);
});

test('a merge keeps what either device has: games, the better bests and medals, and replays past the latest 200', async () => {
  const [here, there] = [await openStores(), await openStores()];
  await imported(there, await exported(here));
  const replay = replayOf(0);
  const sides = [
    [here, 'a', { dig: 9, drought: 9, medal: 'gold', outcome: 'unknown', keys: {} }],
    [there, 'b', { dig: 5, drought: 5, medal: 'bronze', outcome: 'won', keys: { left: ['KeyJ'] } }],
  ];
  for (const [stores, side, { dig, drought, medal, outcome, keys }] of sides) {
    const { date } = replay;
    const bests = Object.entries({ dig, drought }).map(([drill, figure]) => ({
      key: `${drill} level=5`,
      figure,
      date,
    }));
    const game = { date, opponent: 'B', setup: SETUP, attacks: false, scores: [1, 0], outcome, reason: 'score' };
    stores.practice.update((before) => ({ ...before, bests, medals: [{ lesson: 'move', medal }] }));
    stores.history.update(() => ({ games: ['both', side].map((id) => ({ ...game, id })) }));
    stores.progress.update(() => ({ seeded: true, games: [`${dig} nes/ntsc/A 0 1 0 0 -`] }));
    stores.settings.update((before) => ({ ...before, keys }));
    await stores.replays.merge([...Array(150).keys()].map((n) => ({ id: `${side}${n}`, replay, kept: false })));
  }
  await imported(here, await exported(there));
  expect(here.practice.value).toMatchObject({ medals: [{ medal: 'gold' }] });
  expect(Object.fromEntries(here.practice.value.bests.map(({ key, figure }) => [key, figure]))).toEqual({
    'dig level=5': 5,
    'drought level=5': 9,
  });
  expect(here.history.value.games.map(({ id, outcome }) => `${id} ${outcome}`)).toEqual([
    'both won',
    'a unknown',
    'b won',
  ]);
  expect([here.progress.value.games.length, here.settings.value.keys]).toEqual([2, { left: ['KeyJ'] }]);
  const { replays } = here.replayIndex.value;
  expect([replays.length, replays.filter(({ kept }) => !kept).length]).toEqual([300, LATEST_KEPT]);
});

test('a file is read with a byte-order mark and CRLF, and refused for its own reason when it is bad', async () => {
  const text = await exported(await veteran());
  const changed = (change) => {
    const json = JSON.parse(text);
    change(json);
    return JSON.stringify(json);
  };
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  expect(parsePersonFile(resaved)).toEqual(parsePersonFile(text));
  for (const [bad, fault] of [
    ['', { fault: 'not-a-person' }],
    [JSON.stringify(JSON.parse(text).replays[0].replay), { fault: 'not-a-person' }],
    [text.slice(0, text.length / 2), { fault: 'cut-off' }],
    ['{},'.repeat(2_000_001), { fault: 'too-large' }],
    [changed((json) => json.version++), { fault: 'newer' }],
    [changed((json) => json.files.scores.version++), { fault: 'newer' }],
    [changed((json) => Object.assign(json.replays[0].replay, { version: 99 })), { fault: 'newer' }],
    [changed((json) => Object.assign(json.profile, { id: '../x' })), { fault: 'damaged', where: 'profile.id' }],
    [changed((json) => Object.assign(json.replays[1], { id: '../x' })), { fault: 'damaged', where: 'replays.1.id' }],
    [changed((json) => json.files.history.games.push(7)), { fault: 'damaged', where: 'files.history.games' }],
    [changed((json) => json.replays[2].replay.players.splice(0)), { fault: 'damaged', where: 'replays.2' }],
  ])
    expect(parsePersonFile(bad)).toEqual(fault);
});
