import { Button, createGame } from '@longbar/engine';
import { expect, test } from 'vitest';
import { SETUP } from '../../app/services.fixture';
import { Loop } from '../../loop/loop';
import { playOnLoop } from './local-player';

/** A PAL game on a loop that wakes only at the times that the test names. */
function seated() {
  let [now, wake, changed] = [0, null, null];
  const nothing = () => {};
  const timers = {
    performance: { now: () => now },
    setTimeout: (callback) => {
      wake = callback;
    },
    clearTimeout: nothing,
    requestAnimationFrame: nothing,
  };
  const [steps, stalls] = [[], []];
  const client = {
    game: createGame({ ...SETUP, region: 'pal' }),
    step: (buttons) => steps.push(buttons),
    subscribe: (listener) => {
      changed = listener;
    },
  };
  playOnLoop(new Loop(timers, nothing), client, { buttons: () => Button.left }, nothing, (length) =>
    stalls.push(length),
  );
  const setRunning = (isRunning) => Object.assign(client, { isRunning }) && changed();
  const wakeAt = (time) => {
    now = time;
    wake();
  };
  setRunning(true);
  return { steps, stalls, setRunning, wakeAt };
}

test('a hiccup is caught up with the buttons that are held', () => {
  const { wakeAt, steps } = seated();
  wakeAt(500);
  expect(steps).toEqual(Array(25).fill(Button.left));
});

test('more than a second behind, no frame is played, and the stall is reported', () => {
  const { wakeAt, steps, stalls } = seated();
  wakeAt(3000);
  expect([steps, stalls]).toEqual([[], [expect.closeTo(3000, -1)]]);
});

test('the time of a pause is not caught up', () => {
  const { setRunning, wakeAt, steps } = seated();
  setRunning(false);
  wakeAt(60_000);
  setRunning(true);
  wakeAt(60_100);
  expect(steps).toHaveLength(5);
});
