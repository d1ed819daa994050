import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitCell } from './well-size';

test('a field is as large as fits in whole pixels, and never larger than the stage draws it', () => {
  const between = (min, max) => fc.integer({ min, max });
  const fields = fc.record({ width: between(6, 16), height: between(10, 40) });
  const spaces = fc.record({ width: between(64, 400), height: between(160, 400) });
  fc.assert(
    fc.property(fields, spaces, between(2, 12), (field, space, scale) => {
      const pixel = (fitCell(field, space, scale) * scale) / 8;
      const fits = (size) =>
        field.width * 8 * size <= space.width * scale && field.height * 8 * size <= space.height * scale;
      const whole = Math.round(pixel);
      expect(pixel).toBeCloseTo(whole);
      expect(fits(whole) && whole <= scale).toBe(true);
      expect(whole === scale || !fits(whole + 1)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('at 1920 by 1080, a field of 16 by 40 is 960 pixels high', () => {
  expect(fitCell({ width: 16, height: 40 }, { width: 156, height: 196 }, 5) * 5 * 40).toBeCloseTo(960);
});
