import { expect, test } from 'vitest';
import { SETUP } from '../app/services.fixture';
import { endingTier } from './ending-tier';

test('in mode A the scene grows with the score', () => {
  const scores = [0, 9999, 10_000, 29_999, 30_000, 70_000, 120_000, 300_000, 10_000_000];
  expect(scores.map((score) => endingTier({ ...SETUP, mode: 'A' }, { score, ending: 'topout' }))).toEqual([
    0, 0, 1, 1, 2, 3, 4, 5, 5,
  ]);
});

test('in mode B only a cleared game has a scene, and its bonus counts', () => {
  const tier = (level, ending) => endingTier({ ...SETUP, mode: 'B', level, height: 0 }, { score: 1000, ending });
  expect([tier(19, 'topout'), tier(0, 'cleared'), tier(19, 'cleared')]).toEqual([0, 1, 2]);
});
