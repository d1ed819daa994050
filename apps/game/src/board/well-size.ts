import type { Rules } from '@longbar/engine';
import { CELL } from './draw/canvas';
import { LAYOUT } from './layout';
import type { Size } from './scale';

type Field = Pick<Rules, 'width' | 'height'>;

const CONSOLE_FIELD: Field = { width: 10, height: 20 };

/** A field of so many rows that, with cells of the usual size, it would make the panels around it too small to read. */
export function isTall({ height }: Field): boolean {
  return height > 22;
}

/**
 * The room that a layout gives a well. A narrow one gets the console's width, which the panels above it need. By
 * default a tall field gets the console's height, and `fitCell` then makes the most of the room that is left.
 */
export function wellSize(
  field: Field,
  rim: number = LAYOUT.rim,
  cell: number = isTall(field) ? (CELL * CONSOLE_FIELD.height) / field.height : CELL,
): Size {
  return {
    width: Math.max(CONSOLE_FIELD.width * CELL, Math.ceil(field.width * cell)) + rim,
    height: Math.ceil(field.height * cell) + rim,
  };
}

/**
 * The side of a cell, in the stage's pixels, at which a field is as large as fits `space`. A pixel of its blocks is
 * still a whole number of the screen's, though fewer than the stage's `scale`.
 */
export function fitCell(field: Field, space: Size, scale: number): number {
  const largest = Math.min(space.width / field.width, space.height / field.height, CELL);
  return (CELL * Math.max(1, Math.floor((largest * scale) / CELL + 1e-9))) / scale;
}
