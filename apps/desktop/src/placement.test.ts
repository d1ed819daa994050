import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPlacement, keepVisible, parsePlacement, SMALLEST_SIZE } from './placement';

const PRIMARY = { x: 0, y: 30, width: 1920, height: 1050 };
const LEFT = { x: -1280, y: 0, width: 1280, height: 720 };
const number = fc.integer({ min: -10_000, max: 10_000 });
const anyBounds = fc.record({ x: number, y: number, width: number, height: number }, { noNullPrototype: true });

test('a placement reads back as it was written', () => {
  fc.assert(
    fc.property(anyBounds, fc.boolean(), fc.boolean(), (bounds, maximised, fullScreen) => {
      expect(parsePlacement(formatPlacement({ bounds, maximised, fullScreen }))).toEqual({
        bounds,
        maximised,
        fullScreen,
      });
    }),
  );
});

test.each(['', '\0\0', 'null', '[]', '{"version":1,"x":0', '{"version":1,"x":"0","y":0,"width":500,"height":500}'])(
  'the damaged text %j gives no placement',
  (text) => expect(parsePlacement(text)).toBeNull(),
);

test('a window on a second display stays there, until that display is gone', () => {
  const bounds = { x: -1000, y: 50, width: 800, height: 600 };
  expect(keepVisible(bounds, PRIMARY, [PRIMARY, LEFT])).toEqual(bounds);
  expect(keepVisible(bounds, PRIMARY, [PRIMARY])).toEqual({ ...bounds, x: 0 });
});

test('any window ends up wholly on one display, and large enough to play in', () => {
  fc.assert(
    fc.property(anyBounds, (bounds) => {
      const { x, y, width, height } = keepVisible(bounds, PRIMARY, [LEFT, PRIMARY]);
      const holds = (area) =>
        x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height;
      expect([LEFT, PRIMARY].some(holds)).toBe(true);
      expect(width).toBeGreaterThanOrEqual(SMALLEST_SIZE.width);
      expect(height).toBeGreaterThanOrEqual(SMALLEST_SIZE.height);
    }),
  );
});
