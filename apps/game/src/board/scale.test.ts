import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitMenu, fitStage } from './scale';

const WIDE = { width: 308, height: 212 };
const NARROW = { width: 180, height: 212 };

test('any window gets a whole scale at which the layout fits', () => {
  fc.assert(
    fc.property(fc.integer({ min: 480, max: 8000 }), fc.integer({ min: 480, max: 5000 }), (width, height) => {
      const { scale, narrow } = fitStage({ width, height }, WIDE, NARROW);
      const layout = narrow ? NARROW : WIDE;
      expect(Number.isInteger(scale) && Number.isInteger(fitMenu({ width, height, ratio: 1 }).scale)).toBe(true);
      expect(layout.width * scale <= width && layout.height * scale <= height).toBe(true);
    }),
  );
});

test('only a narrow window gets the compact layout', () => {
  expect(fitStage({ width: 1920, height: 1080 }, WIDE, NARROW)).toEqual({ scale: 5, narrow: false });
  expect(fitStage({ width: 600, height: 900 }, WIDE, NARROW)).toEqual({ scale: 3, narrow: true });
});

test('a window a little short of a scale keeps it, where the next one down is too small to read', () => {
  expect(fitMenu({ width: 950, height: 940, ratio: 1 })).toEqual({ scale: 2, narrow: false });
  expect(fitMenu({ width: 1280, height: 530, ratio: 1 })).toEqual({ scale: 2, narrow: false });
  expect(fitMenu({ width: 800, height: 600, ratio: 1 })).toEqual({ scale: 2, narrow: true });
  expect(fitMenu({ width: 3840, height: 2160, ratio: 1 })).toEqual({ scale: 8, narrow: false });
});

test('a phone on its side gets the compact layout too, since that makes the well larger', () => {
  const [room, compact] = [
    { width: 1452, height: 1020 },
    { width: 145, height: 165 },
  ];
  expect(fitStage(room, WIDE, compact, true)).toEqual({ scale: 6, narrow: true });
  expect(fitStage(room, WIDE, compact, false)).toEqual({ scale: 4, narrow: false });
});
