import { expect, test } from 'vitest';
import { gamesIn } from '../storage/progress';
import { levelsPlayed, progressAt } from './progress-figures';

const NES = 'nes/ntsc/A';
/** In local time. The 18th is a Monday. */
const may = (day, hour = 12) => new Date(2026, 4, day, hour).getTime();

test('today runs from midnight and a week from Monday, and a median leaves out games that lack the figure', () => {
  const rows = [
    [may(17, 23), 18, 100, 10, 4, '-'],
    [may(18, 0), 18, 200, 10, 8, 150],
    [may(20, 0), 18, 900, 10, '-', '-'],
    [may(20, 9), 18, 400, 10, 4, 350],
    [may(20, 9), 19, 5000, 10, 0, '-'],
  ];
  const games = gamesIn({ games: rows.map(([time, ...rest]) => [time, NES, ...rest].join(' ')) }, NES);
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
