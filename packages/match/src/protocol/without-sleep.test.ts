import { expect, test } from 'vitest';
import { withoutSleep } from './without-sleep';

test('a room’s clock does not count the time that its program slept', () => {
  const times = [0, 100, 60_100, 60_200];
  const now = withoutSleep(() => times.shift());
  expect([now(), now(), now()]).toEqual([100, 100, 200]);
});
