import { PRESETS, replayed } from '@longbar/engine';
import { expect, test } from 'vitest';
import { replayOf, SETUP } from '../app/services.fixture';
import { categoriesIn, categoryKey, gamesIn, PROGRESS_FORMAT, seededWith, withAccuracy, withGame } from './progress';
import { levelsPlayed, progressAt } from './progress-figures';
import { salvage } from './salvage';

const NES = categoryKey(SETUP);
/** In local time. The 18th is a Monday. */
const may = (day, hour = 12) => new Date(2026, 4, day, hour).getTime();
const fileOf = (games) => ({ seeded: true, games });

test('a game is kept with its figures, under its rules and start level', () => {
  const play = replayed(replayOf(3000).players[0].recording);
  const date = '2026-05-17T19:30:00.000Z';
  const { score, lines } = play.game;
  expect(gamesIn(withGame(PROGRESS_FORMAT.defaults, play, date), NES)).toEqual([
    {
      time: Date.parse(date),
      level: 18,
      score,
      lines,
      fourLineRate: play.statistics.fourLines / lines,
      transition: null,
      accuracy: null,
    },
  ]);
});

test('a review gives its own game an accuracy, and a later one replaces it', () => {
  const file = fileOf([may(17), may(18)].map((time) => `${time} ${NES} 18 100 10 4 -`));
  const date = new Date(may(18)).toISOString();
  const reviewed = withAccuracy(withAccuracy(file, date, 50), date, 81.5);
  expect(gamesIn(PROGRESS_FORMAT.schema.parse(reviewed), NES).map(({ accuracy }) => accuracy)).toEqual([null, 81.5]);
});

test('DAS only, the console and the mode each make a category', () => {
  const changes = [{}, { rules: { ...PRESETS.nes, dasOnly: true } }, { region: 'pal' }, { mode: 'B' }];
  const keys = changes.map((change) => categoryKey({ ...SETUP, ...change }));
  const file = fileOf(keys.map((key, index) => `1 ${key} 0 ${index} 0 0 -`));
  expect(categoriesIn(file).map((key) => gamesIn(file, key).map(({ score }) => score))).toEqual([[0], [1], [2], [3]]);
});

test('today runs from midnight and a week from Monday, and a median leaves out games that lack the figure', () => {
  const rows = [
    [may(17, 23), 18, 100, 10, 4, '-'],
    [may(18, 0), 18, 200, 10, 8, 150],
    [may(20, 0), 18, 900, 10, '-', '-'],
    [may(20, 9), 18, 400, 10, 4, 350],
    [may(20, 9), 19, 5000, 10, 0, '-'],
  ];
  const games = gamesIn(fileOf(rows.map(([time, ...rest]) => [time, NES, ...rest].join(' '))), NES);
  expect(levelsPlayed(games)).toEqual([18, 19]);
  expect(progressAt(games, 18, may(20))).toMatchObject({
    today: { games: 2, score: 650, best: 900 },
    todaysScores: [900, 400],
    allTime: { games: 4, score: 300, best: 900 },
    weeks: [
      { start: may(11, 0), games: 1, transition: null },
      { start: may(18, 0), games: 3, score: 400, fourLineRate: expect.closeTo(0.6), transition: 250 },
    ],
  });
});

test('high scores from before are taken in once, without those that are there already', () => {
  const scores = [1000, 2000].map((time) => ({
    date: new Date(time).toISOString(),
    setup: SETUP,
    score: time,
    lines: 9,
  }));
  const once = seededWith({ seeded: false, games: [`2000 ${NES} 18 2000 9 4 -`] }, scores);
  expect(gamesIn(seededWith(once, scores), NES).map(({ score, fourLineRate }) => [score, fourLineRate])).toEqual([
    [1000, null],
    [2000, 4 / 9],
  ]);
});

test('a damaged row costs only its game', () => {
  const { version, schema, defaults } = PROGRESS_FORMAT;
  const good = `1 ${NES} 18 100 4 4 -`;
  expect(salvage(JSON.stringify({ version, ...fileOf(['1 x', good, 7]) }), version, schema, defaults)).toMatchObject({
    condition: 'damaged',
    value: { games: [good] },
  });
});
