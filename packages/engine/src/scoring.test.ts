import { expect, test } from 'vitest';
import { setupWith } from './game.fixture';
import { clearBonus, fourLineClearsTo, totalsAfter, withPushDownPoints } from './index';

test.each([
  [0, 10],
  [9, 100],
  [10, 100],
  [15, 100],
  [16, 110],
  [18, 130],
  [25, 200],
  [29, 200],
])('from level %i the first level-up comes at %i lines, and the second ten later', (level, first) => {
  const levelAt = (lines) => totalsAfter(setupWith({ level }), { score: 0, lines: lines - 1, level }, 1, 0).level;
  expect([first - 1, first, first + 9, first + 10].map(levelAt)).toEqual([level, level + 1, level + 1, level + 2]);
});

test.each([
  [1, 80],
  [2, 200],
  [3, 600],
  [4, 2400],
])('%i lines that bring level 1 are paid at level 1: %i points', (rows, score) => {
  expect(totalsAfter(setupWith(), { score: 0, lines: 9, level: 0 }, rows, 0).score).toBe(score);
});

test('mode B never changes level', () => {
  expect(totalsAfter(setupWith({ mode: 'B' }), { score: 0, lines: 20, level: 0 }, 4, 0).level).toBe(0);
});

test.each([
  [0, 1, 0],
  [0, 2, 1],
  [5, 8, 12],
  [0, 17, 10],
  [9, 19, 21],
  [95, 8, 100],
  [99, 19, 110],
])('%i points and %i pushed rows make %i, by the faulty carry', (score, pushed, sum) => {
  expect(withPushDownPoints(score, pushed)).toBe(sum);
});

test('the mode B bonus counts level and height', () => {
  const starts = [
    [9, 3],
    [18, 0],
    [10, 0],
    [29, 5],
  ];
  expect(starts.map(([level, height]) => clearBonus(setupWith({ level, height })))).toEqual([12_000, 8000, 0, 14_000]);
});

test.each([
  [45_600, 0, 2],
  [48_000, 128, 2],
  [11_400, 0, 0.5],
  [0, 0, 0],
])('from level 18, %i points behind at %i lines is %d four-line clears', (behind, lines, clears) => {
  expect(fourLineClearsTo(setupWith({ level: 18 }), { score: 1000, lines, level: 18 }, 1000 + behind)).toBe(clears);
});
