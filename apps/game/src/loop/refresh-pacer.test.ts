import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Loop } from './loop';
import { RefreshPacer } from './refresh-pacer';

const SECONDS = 120;

/**
 * Runs a fast game on a made-up display whose timers and timestamps are up to 1 ms off, with a press every so often.
 * As in Chromium, a refresh has one paint, which a request gets at once until `grantsUntil` of the interval has passed.
 */
function play(hertz, pacer, { grantsUntil = 2 / 3, pressEvery = 137.37 } = {}) {
  const period = 1000 / hertz;
  const noise = fc.sample(fc.nat(1000), { numRuns: 4999, seed: 1989 });
  let [now, draws, ids, painted] = [0, 0, 0, -1];
  const jitter = () => noise[draws++ % noise.length] / 1000;
  const tasks = new Map();
  const at = (time, task) => tasks.set(++ids, { time, task }) && ids;
  const nextPaint = () => {
    const current = Math.floor(now / period + 1e-9);
    return current > painted && now < (current + grantsUntil) * period ? current : current + 1;
  };
  const timers = {
    performance: { now: () => now },
    setTimeout: (task, delay) => at(now + delay + jitter(), task),
    requestAnimationFrame(callback) {
      const refresh = nextPaint();
      return at(Math.max(now, refresh * period), () => {
        painted = refresh;
        // Each refresh has the same error in every run, so that runs can be compared.
        callback(refresh * period + noise[refresh % noise.length] / 1000 - 0.5);
      });
    },
    clearTimeout: (id) => tasks.delete(id),
    cancelAnimationFrame: (id) => tasks.delete(id),
  };
  const loop = new Loop(timers, () => {}, pacer);
  const steps = Array(hertz * SECONDS).fill(0);
  const advance = (frames) => {
    steps[painted] += frames;
  };
  loop.run({ framesPerSecond: 60.0988, framesPerRow: () => 1, advance });
  const waits = [];
  const press = () => {
    waits.push(Math.max(0, nextPaint() * period - now));
    loop.hurry();
    at(now + pressEvery, press);
  };
  at(pressEvery, press);
  while (now < (SECONDS - 1) * 1000) {
    const [id, { time, task }] = [...tasks].reduce((a, b) => (b[1].time < a[1].time ? b : a));
    tasks.delete(id);
    now = time;
    task();
  }
  const shown = steps.slice(0, hertz * (SECONDS - 2));
  // A row is skipped when a refresh shows two steps, and doubled when a step stays on for longer than its share.
  const holds = shown
    .map((count) => (count ? '|' : '.'))
    .join('')
    .split('|');
  const uneven =
    shown.filter((count) => count > 1).length + holds.filter((hold) => hold.length + 1 > Math.ceil(hertz / 60)).length;
  return {
    uneven,
    steps: shown.reduce((a, b) => a + b),
    atOnce: waits.filter((wait) => wait === 0).length / waits.length,
  };
}

test.each([60, 120, 144])('at %i Hz, asking late skips and doubles no more rows than asking at once', (hertz) => {
  const [early, late] = [play(hertz), play(hertz, new RefreshPacer())];
  expect(late.uneven).toBeLessThanOrEqual(early.uneven);
  expect(late.steps).toBe(early.steps);
});

test('at 60 Hz about half of all presses are painted at once, where none were', () => {
  expect(play(60).atOnce).toBeLessThan(0.01);
  expect(play(60, new RefreshPacer()).atOnce).toBeGreaterThan(0.45);
});

test('a display that grants no late request is soon asked early, and loses a handful of refreshes', () => {
  const lost = play(60, new RefreshPacer(), { grantsUntil: 0.1 }).uneven - play(60).uneven;
  expect(lost).toSatisfy((count) => count > 0 && count <= 10);
});
