import { describe, expect, test } from 'vitest';
import { memoryStorage, openStores, SETUP } from '../app/services.fixture';
import { rivalriesOf } from './history';
import { parsePersonFile } from './person-file';
import { PERSON_FORMATS } from './person-stores';
import { importPerson } from './person-transfer';
import { bestOf, medalOf } from './practice';
import { gamesIn, seededWith } from './progress';
import { releasedBrowser, releasedExport, releasedFolder } from './released.fixture';
import { STAYS_FORMAT, staysToOffer } from './stays';
import { flushStores } from './stores';

const FORMATS = { ...PERSON_FORMATS, stays: STAYS_FORMAT };

const RELEASED = {
  'the app of 1.0.0': releasedFolder('1.0.0'),
  'the app of 1.1.0': releasedFolder('1.1.0'),
  'a browser on 1.1.0': Object.fromEntries(
    Object.entries(releasedBrowser('1.1.0')).map(([key, text]) => [key.replace('longbar/', ''), text]),
  ),
};

async function open(texts) {
  const stores = await openStores(memoryStorage(texts));
  await Promise.all([stores.reviews.load(), stores.people.flush()]);
  return stores;
}

async function savedAndOpenedAgain(stores) {
  for (const key of Object.keys(FORMATS)) stores[key].update((value) => value);
  await flushStores(stores);
  return open(Object.fromEntries(stores.storage.files));
}

const scoresIn = ({ scores }) =>
  scores.value.scores.map(({ name, setup, score }) => [name, setup.mode, setup.level, setup.height, score]);

/** Leaves out the figures that hold mode B's bonus, which is worked out again. The tests below check those. */
function withoutBonus(_key, value) {
  if (typeof value === 'string' && /^\d+ \S+\/B /.test(value))
    return expect.stringMatching(new RegExp(`^${value.split(' ').with(3, '\\d+').join(' ')}$`));
  if (value?.setup?.mode !== 'B' || value.kind === 'match') return value;
  const { score: _score, kind: _kind, ...rest } = value;
  return rest;
}

/** Where version 2 of the settings has the starts of a hosted match's seats, and a hosted event. */
function inTheirNewPlaces({ hosting, versus, handicaps = [], ...others }) {
  const [{ handicap: seats, ...hosted }, { handicap, ...ofVersus }] = [hosting, versus];
  expect([handicap, handicaps]).toEqual([null, []]);
  const purpose = hosted.plan && hosted.plan.format !== 'winner-stays' ? 'tournament' : 'hosting';
  return {
    ...others,
    [purpose]: hosted,
    versus: ofVersus,
    handicaps: seats ? { host: seats[0], guest: seats[1] } : {},
  };
}

describe.each(Object.entries(RELEASED))('what %s stored', (_source, texts) => {
  const names = Object.keys(texts);

  test('opens with no notice, and no file is changed or copied aside', async () => {
    const { storage, notices } = await open(texts);
    expect(notices.shown.get()).toEqual([]);
    expect(Object.fromEntries(storage.files)).toEqual({ ...texts, 'people.json': expect.any(String) });
  });

  // The shell reads window.json and the room's file, and e2e/stored-data.spec.ts checks them.
  test.each(names.filter((name) => !/^(replays\/|window\.json|room-)/.test(name)))(
    'has every field of %s, also after a save',
    async (name) => {
      const key = Object.keys(FORMATS).find((each) => FORMATS[each].name === name);
      const { version: _, ...stored } = JSON.parse(texts[name], withoutBonus);
      const fields = key === 'settings' ? inTheirNewPlaces(stored) : stored;
      const stores = await open(texts);
      expect(stores[key].value).toMatchObject(fields);
      expect((await savedAndOpenedAgain(stores))[key].value).toMatchObject(fields);
    },
  );

  test('has every replay listed, with all its fields, and each plays to its result', async () => {
    const { replays } = await open(texts);
    for (const name of names.filter((each) => each.startsWith('replays/'))) {
      const id = name.slice('replays/'.length, -'.longbar'.length);
      const { format: _format, version: _version, ...fields } = JSON.parse(texts[name]);
      expect(replays.ids).toContain(id);
      expect(await replays.load(id), name).toEqual(fields);
    }
  });
});

test('a player from 1.0.0 keeps the expert figures and is offered no lessons, unlike a new player', async () => {
  for (const [texts, expected] of [
    [RELEASED['the app of 1.0.0'], { showExpert: true, offerLessons: false }],
    [{}, { showExpert: false, offerLessons: true }],
  ]) {
    const stores = await open(texts);
    expect(stores.settings.value).toMatchObject(expected);
    expect((await savedAndOpenedAgain(stores)).settings.value).toMatchObject(expected);
  }
});

test('the replays of 1.0.0 get their kinds, and its high scores become progress', async () => {
  const { replays, progress, scores } = await open(RELEASED['the app of 1.0.0']);
  await replays.completeIndex();
  // The last entry has no file.
  expect(replays.index.value.replays.map(({ kind }) => kind)).toEqual(['match', 'solo', undefined]);
  expect(gamesIn(seededWith(progress.value, scores.value.scores), 'nes/ntsc/A')).toMatchObject([
    { level: 18, score: 4764, lines: 5 },
  ]);
});

test('only a game that reached its own goal had a bonus to correct', async () => {
  const setup = (goal) => ({ ...SETUP, mode: 'B', rules: { ...SETUP.rules, goal } });
  const games = [
    [25, 24],
    [5, 6],
    [40, 30],
  ].map(([goal, lines], time) => ({
    ...{
      id: `g${time}`,
      setup: setup(goal),
      name: 'A',
      score: 50_000,
      lines,
      level: 18,
      date: new Date(time).toISOString(),
    },
  }));
  const rows = games.map(({ lines }, time) => `${time} custom/ntsc/B 18 50000 ${lines} 0 -`);
  const { scores, progress } = await open({
    'scores.json': JSON.stringify({ version: 1, scores: games }),
    'progress.json': JSON.stringify({ version: 1, seeded: true, games: rows }),
  });
  for (const list of [scores.value.scores, gamesIn(progress.value, 'custom/ntsc/B')])
    expect(list.map(({ score }) => score)).toEqual([50_000, 39_000, 50_000]);
});

describe.each([
  {
    source: 'the app of 1.1.0',
    name: 'Ada',
    scores: [
      ['Ada', 'B', 7, 2, 18_604 - 10_000 + 9000],
      ['Ada', 'B', 18, 1, 44_520 - 20_000 + 9000],
      ['Ada', 'A', 9, 0, 35],
    ],
    rivalries: [
      { opponent: 'Bén', won: 2, lost: 2, drawn: 0 },
      { opponent: 'Dev', won: 1, lost: 0, drawn: 0 },
    ],
    replays: { all: 17, kept: 12 },
    port: 17_110,
  },
  {
    source: 'a browser on 1.1.0',
    name: 'Bén',
    scores: [
      ['Bén', 'B', 9, 1, 22_812 - 11_000 + 10_000],
      ['Bén', 'B', 12, 3, 43_340 - 16_000 + 5000],
      ['Bén', 'A', 9, 0, 27],
    ],
    rivalries: [
      { opponent: 'Ada', won: 2, lost: 2, drawn: 0 },
      { opponent: 'さくら', won: 0, lost: 1, drawn: 0 },
    ],
    replays: { all: 12, kept: 1 },
    port: undefined,
  },
])('$source', ({ source, name, scores, rivalries, replays, port }) => {
  test('has its settings, scores, progress, practice and replays', async () => {
    const stores = await open(RELEASED[source]);
    const [practice, progress] = [stores.practice.value, stores.progress.value];
    const entries = stores.replays.index.value.replays;
    expect(stores.settings.value).toMatchObject({
      name,
      tune: 2,
      patterns: true,
      keys: { right: ['ArrowRight', 'KeyL'] },
    });
    expect(scoresIn(stores)).toEqual(scores);
    expect(gamesIn(progress, 'nes/ntsc/B').map(({ score }) => score)).toEqual([scores[0][4], scores[1][4]]);
    expect(gamesIn(progress, 'nes/ntsc/A')).toMatchObject([{ level: 9, accuracy: null }]);
    expect(progress.games.filter((row) => row.endsWith(' 6'))).toHaveLength(1);
    expect(bestOf(practice, 'dig height=2 level=5 pattern=garbage ntsc')?.figure).toBe(17);
    expect([medalOf(practice, 'move'), practice.position, practice.mistakes.length]).toEqual([
      'gold',
      'LB1-0-TIO-R0-65',
      5,
    ]);
    expect(stores.reviews.value.reviews).toHaveLength(1);
    expect({ all: entries.length, kept: entries.filter(({ kept }) => kept).length }).toEqual(replays);
  });

  test('has the cartridge’s bonus in its scores and in the list of replays, once, however often it is saved', async () => {
    const stores = await savedAndOpenedAgain(await savedAndOpenedAgain(await open(RELEASED[source])));
    await stores.replays.completeIndex();
    expect(scoresIn(stores)).toEqual(scores);
    expect(gamesIn(stores.progress.value, 'nes/ntsc/B').map(({ score }) => score)).toEqual([
      scores[0][4],
      scores[1][4],
    ]);
    for (const { id, score } of stores.scores.value.scores)
      expect(stores.replays.index.value.replays.find((entry) => entry.id === id)).toMatchObject({
        kind: 'solo',
        players: [{ score }],
      });
  });

  test('has its matches, its events and the way back to its room', async () => {
    const { history, events, stays } = await open(RELEASED[source]);
    const [knockout, cup] = events.value.events.map(({ event }) => event);
    expect(rivalriesOf(history.value.games)).toMatchObject(rivalries);
    expect(history.value.games[0].outcome).toBe('unknown');
    expect(knockout.duels.map(({ winner, ruling }) => [winner, ruling])).toEqual([
      [1, 'walkover'],
      [2, 'corrected'],
      [2, undefined],
    ]);
    expect(cup.races.map(({ finishers }) => finishers.map(({ result }) => result.score))).toEqual([
      [7645, 15, 9],
      [7920, 11, 9],
    ]);
    const offered = staysToOffer(stays.value.stays, Date.parse('2026-12-30T06:00:00Z'));
    expect(offered.map((stay) => [stay.name, stay.address, stay.port])).toEqual([[name, '127.0.0.1:17110', port]]);
  });
});

describe('what the app of 2.0.0 stored for two people', () => {
  const texts = releasedFolder('2.0.0');
  const fieldsOf = (name) => {
    const { format: _format, version: _version, ...fields } = JSON.parse(texts[name]);
    return fields;
  };
  const [ada, kai] = fieldsOf('people.json').people;

  test('opens with no notice, and no file is changed or copied aside', async () => {
    const { storage, notices, people, stays, launch } = await open(texts);
    await Promise.all([launch.load(), people.loadedStoresOf(kai.id)]);
    expect([people.all.get(), stays.value, launch.value]).toMatchObject([
      [ada, kai],
      fieldsOf('rooms.json'),
      fieldsOf('launch.json'),
    ]);
    expect([notices.shown.get(), Object.fromEntries(storage.files)]).toEqual([[], texts]);
  });

  test.each([
    [ada, '', 8, 9],
    [kai, `people/${kai.id}.`, 3, 1],
  ])('has every field and every replay of $name', async ({ id }, prefix, fileCount, replayCount) => {
    const stores = await (await open(texts)).people.loadedStoresOf(id);
    const files = Object.entries(PERSON_FORMATS).filter(([, { name }]) => texts[prefix + name]);
    for (const [key, { name }] of files) {
      await stores[key].load();
      expect(stores[key].value, name).toMatchObject(fieldsOf(prefix + name));
    }
    for (const replay of stores.replays.ids)
      expect(await stores.replays.load(replay)).toEqual(
        fieldsOf(`${prefix}replays${prefix ? '.' : '/'}${replay}.longbar`),
      );
    expect([files.length, stores.replays.ids.length]).toEqual([fileCount, replayCount]);
  });

  test('has an exported person who is imported with the game that they won', async () => {
    const { people } = await open({});
    await importPerson(people, parsePersonFile(releasedExport('2.0.0', 'Kai.longbar-person')));
    const { history, replays } = await people.loadedStoresOf(kai.id);
    expect(history.value).toMatchObject(fieldsOf(`people/${kai.id}.history.json`));
    expect(replays.ids).toHaveLength(1);
  });
});
