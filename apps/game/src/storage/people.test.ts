import { formatReplay } from '@longbar/match';
import { expect, test } from 'vitest';
import { memoryStorage, openStores, replayOf, SETUP } from '../app/services.fixture';
import { rivalriesOf } from './history';
import { controlsSchema } from './people';
import { releasedFolder } from './released.fixture';
import { flushStores, playerName } from './stores';

const replay = replayOf(0);
const score = (id) => ({ id, setup: SETUP, name: 'A', score: 1, lines: 0, level: 0, date: replay.date });
const names = ({ people }) => people.all.get().map(({ name }) => name);
const scoreIds = ({ scores }) => scores.value.scores.map(({ id }) => id);

async function reopened(stores) {
  await flushStores(stores);
  return openStores(stores.storage);
}

async function finish(stores, id) {
  stores.scores.update(({ scores }) => ({ scores: [...scores, score(id)] }));
  await stores.replays.saveOwn(id, replay);
}

test('a first launch stores one nameless person, whose id lasts, also when two copies start at once', async () => {
  const storage = memoryStorage();
  const copies = await Promise.all([openStores(storage), openStores(storage)]);
  for (const copy of copies) await flushStores(copy);
  const [profile, ...others] = (await openStores(storage)).people.all.get();
  expect([profile, others]).toEqual([
    { id: expect.stringMatching(/^[\da-f]{16}$/), name: '', colour: expect.any(Number), emblem: expect.any(Number) },
    [],
  ]);
  expect(copies.map(({ people }) => people.current.get())).toEqual([profile, profile]);
});

test('the two names in the settings of 1.1.0 become people, once', async () => {
  const settings = JSON.stringify({ version: 1, name: 'Mira', secondName: 'Kai' });
  const stores = await openStores(memoryStorage({ 'settings.json': settings }));
  expect([names(stores), playerName(stores)]).toEqual([['Mira', 'Kai'], 'Mira']);
  const [mira, kai] = stores.people.all.get();
  stores.people.update(mira.id, { name: ' Mi\u202era  B ' });
  await stores.people.remove(kai.id);
  expect(names(await reopened(stores))).toEqual(['Mira B']);
});

test('each person has their own records and controls, and the device keeps its language, volume and port', async () => {
  const stores = await openStores();
  const first = stores.people.current.get();
  const device = { language: 'de', musicVolume: 2, port: 4000 };
  const controls = { keys: { left: ['KeyJ'] }, leftKeys: {}, rightKeys: { left: ['KeyN'] }, pads: {} };
  stores.settings.update((before) => ({ ...before, ...device, ...controls }));
  await finish(stores, 'first');
  const kai = stores.people.add('Kai');
  expect([stores.people.current.get(), kai]).toMatchObject([
    first,
    { colour: Number(!first.colour), emblem: Number(!first.emblem) },
  ]);
  await stores.people.choose(kai.id);
  await finish(stores, 'second');
  stores.settings.update((before) => ({ ...before, musicVolume: 5 }));

  const again = await reopened(stores);
  expect([playerName(again), scoreIds(again), again.replays.ids]).toEqual(['Kai', ['second'], ['second']]);
  expect(controlsSchema.parse(again.settings.value)).toEqual({ ...controls, keys: {} });
  await again.people.choose(first.id);
  await again.replays.repairIndex();
  expect([scoreIds(again), again.replays.ids]).toEqual([['first'], ['first']]);
  expect(again.people.currentSettings.get()).toMatchObject({ ...device, ...controls, musicVolume: 5 });
});

test('removing the first person deletes their files and nobody else’s', async () => {
  const stores = await openStores(memoryStorage(releasedFolder('1.1.0')));
  const { people, storage } = stores;
  const first = people.current.get();
  const { port } = stores.settings.value;
  const kai = people.add('Zed');
  await finish(people.storesOf(kai.id), 'theirs');
  for (const { id } of people.all.get()) if (id !== kai.id && id !== first.id) await people.remove(id);
  await people.remove(first.id);
  await people.remove(kai.id);
  const again = await reopened(stores);
  expect([names(again), scoreIds(again), again.settings.value.port]).toEqual([['Zed'], ['theirs'], port]);
  expect([...storage.files.keys()].filter((name) => !name.startsWith(`people/${kai.id}.`)).sort()).toEqual([
    'people.json',
    'room-17110.json',
    'rooms.json',
    'window.json',
  ]);
});

test('a person whose files the disk will not delete stays, with a notice', async () => {
  const stores = await openStores();
  const kai = stores.people.add('Kai');
  await flushStores(stores);
  stores.storage.fault = 'read-only';
  await stores.people.remove(kai.id);
  expect([names(stores), stores.notices.shown.get().length]).toEqual([['', 'Kai'], 1]);
});

test('when the list of people is lost, their files are found again', async () => {
  const stores = await openStores();
  const kai = stores.people.add('Kai');
  await finish(stores.people.storesOf(kai.id), 'theirs');
  await flushStores(stores);
  stores.storage.files.set('people.json', '{"vers');
  const again = await openStores(stores.storage);
  await again.people.choose(kai.id);
  expect(scoreIds(again)).toEqual(['theirs']);
});

test('a game that the hosted room wrote for another person does not turn up among the first person’s replays', async () => {
  const stores = await openStores();
  const kai = stores.people.storesOf(stores.people.add('Kai').id);
  stores.storage.files.set('replays/room-1-0.longbar', formatReplay(replay));
  await stores.replays.save('room-2-match', replay);
  for (const id of ['room-1-0', 'room-2-match']) await kai.replays.save(id, replay);
  await stores.replays.repairIndex();
  expect([stores.replays.ids, await stores.replays.load('room-2-match')]).toEqual([['room-2-match'], replay]);
});

test('opponents are grouped by id under their latest name, and else by name', () => {
  const games = [['Kay', 'k'], ['Kai', 'k'], ['Kai', 'other'], ['Kai'], ['Kai']];
  const rivalries = rivalriesOf(games.map(([opponent, opponentId]) => ({ opponent, opponentId, outcome: 'won' })));
  expect(rivalries.map(({ opponent, won }) => `${opponent} ${won}`)).toEqual(['Kay 2', 'Kai 1', 'Kai 2']);
});

test('games from before there were ids count for the only person of that name', () => {
  const games = [['Kay', 'k'], ['Kai', 'k'], ['Kai'], ['Noor']];
  const rivalries = rivalriesOf(games.map(([opponent, opponentId]) => ({ opponent, opponentId, outcome: 'won' })));
  expect(rivalries.map(({ opponent, won }) => `${opponent} ${won}`)).toEqual(['Kay 3', 'Noor 1']);
});
