import { expect, test } from 'vitest';
import { winsOfEvening } from './party-evening';

test('in an evening of twenty party rounds, CPUs of strengths 1, 2 and 4 each win at least three', () => {
  expect(Math.min(...winsOfEvening('5EED01'))).toBeGreaterThanOrEqual(3);
});
