import { expect, test } from 'vitest';
import { isGoodGame } from './restart-guard';

test.each([
  ['a bad opening', { lines: 2, score: 3000 }, 0, false],
  ['a game far from the best', { lines: 20, score: 49_000 }, 100_000, false],
  ['a game at half of the best', { lines: 20, score: 50_000 }, 100_000, true],
  ['a long game', { lines: 30, score: 20_000 }, 900_000, true],
  ['a game that has ended', { lines: 99, score: 500_000, ending: 'topout' }, 0, false],
])('whether Restart asks again in %s', (_, result, best, asks) => {
  expect(isGoodGame({ ending: null, ...result }, best)).toBe(asks);
});
