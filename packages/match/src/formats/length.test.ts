import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS, DEFAULT_PLAN } from '../model/options';
import { DEFAULT_WINDOW } from '../model/window';
import { estimateMinutes } from './length';

const minutesOf = (plan, players, seats) =>
  estimateMinutes({ ...DEFAULT_OPTIONS, level: 18, plan: { ...DEFAULT_PLAN, ...plan } }, players, seats);
const ONE_MATCH = minutesOf({ format: 'knockout' }, 2);

test.each([
  ['knockout', 16, 16, 4],
  ['knockout', 9, 9, 4],
  ['knockout', 16, 8, 5],
  ['knockout', 16, 2, 15],
  ['double-elimination', 16, 16, 8],
  ['round-robin', 8, 8, 7],
  ['round-robin', 8, 4, 14],
])('a %s of %i with %i seats takes as long as %i matches', (format, players, seats, matches) => {
  expect(minutesOf({ format }, players, seats) / ONE_MATCH).toBeCloseTo(matches);
});

test('a window adds its minutes, and its cut takes stages away', () => {
  const window = { ...DEFAULT_WINDOW, minutes: 30, cut: 4 };
  const alone = minutesOf({ format: 'qualifier', window }, 16);
  expect(Math.floor(alone / 10)).toBe(3);
  expect(minutesOf({ format: 'knockout', seeding: 'window', window }, 16)).toBeCloseTo(alone + 2 * ONE_MATCH);
});
