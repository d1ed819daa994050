import { PRESETS, replayed } from '@longbar/engine';
import { expect, test } from 'vitest';
import { replayOf, SETUP } from '../app/services.fixture';
import { salvage } from './file/salvage';
import { categoriesIn, categoryKey, gamesIn, PROGRESS_FORMAT, seededWith, withAccuracy, withGame } from './progress';

const NES = categoryKey(SETUP);
const may = (day) => Date.UTC(2026, 4, day);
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
