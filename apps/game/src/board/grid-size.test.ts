import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitGrid, GRID_GAP } from './grid-size';

const AROUND = { width: 4, height: 22 };

test('any number of wells fits the space, in cells of whole pixels of the screen', () => {
  const field = fc.record({ width: fc.integer({ min: 6, max: 16 }), height: fc.integer({ min: 10, max: 40 }) });
  const space = fc.record({ width: fc.integer({ min: 400, max: 900 }), height: fc.integer({ min: 300, max: 600 }) });
  const property = fc.property(
    fc.integer({ min: 1, max: 32 }),
    field,
    space,
    fc.integer({ min: 1, max: 6 }),
    (count, size, room, scale) => {
      const { columns, cell } = fitGrid(count, size, room, AROUND, scale);
      const extent = (wells, side) =>
        wells * (Math.ceil(size[side] * cell - 1e-9) + AROUND[side] + GRID_GAP) - GRID_GAP;
      expect(extent(columns, 'width')).toBeLessThanOrEqual(room.width);
      expect(extent(Math.ceil(count / columns), 'height')).toBeLessThanOrEqual(room.height);
      expect(cell * scale).toBeCloseTo(Math.round(cell * scale));
    },
  );
  fc.assert(property);
});
