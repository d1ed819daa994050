import { expect, test } from 'vitest';
import { QuerySchedule } from './query-schedule';

function secondsAsked(overdueAt) {
  const schedule = new QuerySchedule();
  return [...Array(64).keys()].filter((second) => schedule.isDue(overdueAt.includes(second)));
}

test('queries back off, but a room that is overdue is asked for at once', () => {
  expect(secondsAsked([])).toEqual([0, 1, 3, 7, 15, 31, 47, 63]);
  expect(secondsAsked([20, 21])).toEqual([0, 1, 3, 7, 15, 20, 21, 37, 53]);
});
