import { Button, createGame, formatButtons, GameEvent, PRESETS, step } from '@longbar/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Controller } from './controller';

const FRAME = 1000 / 60.0988;
type Touch = { button: number; from: number; to: number };

/** The frames on which the first piece of a real game shifts, for touches timed in milliseconds. */
function shifts(touches: Touch[], frames = 40) {
  const game = createGame({
    rules: { ...PRESETS.nes, width: 16 },
    region: 'ntsc',
    mode: 'A',
    level: 0,
    height: 0,
    seed: '114104',
  });
  const controller = new Controller();
  return Array.from({ length: frames }, (_, frame) => frame).filter((frame) => {
    const within = (time: number) => time >= frame * FRAME && time < (frame + 1) * FRAME;
    for (const { button, from, to } of touches) {
      if (within(from)) controller.press(`key${button}`, button);
      if (within(to)) controller.release(`key${button}`);
    }
    return step(game, controller.sample()) & GameEvent.shift;
  });
}

test('a held direction shifts on frames 0, 16, 22 and 28, through key repeats and rotations', () => {
  const repeats = [250, 283, 316, 349].map((from) => ({ button: Button.left, from, to: 500 }));
  const rotations = [100, 300].map((from) => ({ button: Button.clockwise, from, to: from + 40 }));
  expect(shifts([{ button: Button.left, from: 0, to: 500 }, ...repeats, ...rotations])).toEqual([0, 16, 22, 28]);
});

test('a 2 ms tap between two steps moves once', () => {
  expect(shifts([{ button: Button.right, from: 20, to: 22 }])).toEqual([1]);
});

test('five taps at 25 Hz move five times, at any phase and of any length', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: FRAME, noNaN: true }), fc.integer({ min: 1, max: 39 }), (phase, length) => {
      const taps = [0, 1, 2, 3, 4].map((tap) => ({
        button: Button.left,
        from: phase + 40 * tap,
        to: phase + 40 * tap + length,
      }));
      expect(shifts(taps)).toHaveLength(5);
    }),
  );
});

test('the newest direction wins, and the older comes back when it is let go', () => {
  const controller = new Controller();
  const frames = [
    () => controller.press('right', Button.right),
    () => controller.press('left', Button.left),
    () => {},
    () => controller.release('left'),
  ].map((act) => {
    act();
    return formatButtons(controller.sample());
  });
  expect(frames).toEqual(['R', 'L', 'L', 'R']);
});

test('taps of both directions within one frame each get their own', () => {
  const controller = new Controller();
  for (const button of [Button.left, Button.right]) {
    controller.press('thumb', button);
    controller.release('thumb');
  }
  expect([1, 2, 3].map(() => formatButtons(controller.sample()))).toEqual(['L', 'R', '.']);
});

test('a second key of a held action is a new press', () => {
  const controller = new Controller();
  controller.press('x', Button.clockwise);
  controller.sample();
  controller.press('up', Button.clockwise);
  expect([1, 2].map(() => formatButtons(controller.sample()))).toEqual(['.', 'A']);
});

test('releasing everything leaves no key stuck and no tap waiting', () => {
  const controller = new Controller();
  controller.press('left', Button.left);
  controller.releaseAll();
  expect(controller.sample()).toBe(0);
});
