import { expect, test } from 'vitest';
import { Clock } from './clock';

/** The steps of each refresh, on a display whose timestamps are rounded as a browser's are. */
function stepsOn(hertz: number, seconds: number, framesPerSecond = 60.0988) {
  const clock = new Clock(framesPerSecond, 0);
  return Array.from({ length: hertz * seconds }, (_, refresh) =>
    clock.due(Math.round(((refresh + 1) * 10_000) / hertz) / 10),
  );
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);

test.each([30, 60, 75, 144, 240])('600 seconds at %i Hz make the console’s number of steps', (hertz) => {
  expect(Math.abs(sum(stepsOn(hertz, 600)) - 36_059)).toBeLessThanOrEqual(1);
  expect(Math.abs(sum(stepsOn(hertz, 600, 50.007)) - 30_004)).toBeLessThanOrEqual(1);
});

test('at 60 Hz no refresh goes without a step', () => {
  expect(new Set(stepsOn(60, 600))).toEqual(new Set([1, 2]));
});

test('a time that is earlier than the last takes nothing back', () => {
  const clock = new Clock(60, 0);
  expect([100, 90, 200].map((now) => clock.due(now))).toEqual([6, 0, 6]);
});

test('more than a second at once is a stall', () => {
  const clock = new Clock(60, 0);
  expect([1000, 2100].map((now) => clock.isStall(clock.due(now)))).toEqual([false, true]);
});

test('the next frame is due a frame after the last that was taken', () => {
  const clock = new Clock(50, 1000);
  clock.due(1045);
  expect(clock.nextDue).toBe(1060);
});
