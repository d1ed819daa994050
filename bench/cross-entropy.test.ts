import { expect, test } from 'vitest';
import { improve } from './cross-entropy';
import { seededRandom } from './random';

function search(seed) {
  const random = seededRandom(seed);
  const score = ([x, y, z]) => -((x - 3) ** 2 + (y + 2) ** 2 + z ** 2);
  let distribution = [
    { mean: 0, spread: 1 },
    { mean: 0, spread: 1 },
    { mean: 5, spread: 0 },
  ];
  for (let generation = 0; generation < 30; generation++) distribution = improve(distribution, 40, random, score);
  return distribution.map(({ mean }) => mean);
}

test.each([1, 2, 3])('with seed %i, the search finds a known peak, and keeps a parameter with no spread', (seed) => {
  expect(search(seed)).toEqual([expect.closeTo(3, 1), expect.closeTo(-2, 1), 5]);
});

test('the seed decides the result', () => {
  expect(search(1)).toEqual(search(1));
  expect(search(1)).not.toEqual(search(2));
});
