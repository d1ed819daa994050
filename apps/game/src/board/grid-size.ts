import type { Rules } from '@longbar/engine';
import type { Size } from './scale';

export const GRID_GAP = 2;

export interface Grid {
  columns: number;
  /** The side of a cell, in the stage's pixels. Always a whole number of device pixels. */
  cell: number;
}

/** The number of columns that makes the wells largest. `around` is the size of a tile's frame and labels. */
export function fitGrid(
  count: number,
  field: Pick<Rules, 'width' | 'height'>,
  space: Size,
  around: Size,
  scale: number,
): Grid {
  let best = { columns: 1, cell: 0 };
  for (let columns = count; columns >= 1; columns--) {
    const rows = Math.ceil(count / columns);
    const width = (space.width + GRID_GAP) / columns - GRID_GAP - around.width;
    const height = (space.height + GRID_GAP) / rows - GRID_GAP - around.height;
    const largest = Math.min(Math.floor(width) / field.width, Math.floor(height) / field.height);
    const cell = Math.max(1, Math.floor(largest * scale + 1e-9)) / scale;
    // Use the fewest columns that need the same number of rows, so that the last row is fuller.
    if (cell > best.cell) best = { columns: Math.ceil(count / rows), cell };
  }
  return best;
}
