import { type Point, ROTATIONS, type Rules, SHAPES, type Shape } from '@longbar/engine';

/** One orientation of a shape as bit masks, in which bit 0 is its leftmost column. */
export interface Form {
  /** From the top down. */
  readonly masks: readonly number[];
  /** Where its top left corner is, from the piece's position. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** Added to the position when the piece rotates out of this form. */
  readonly offset: Point;
}

export type Forms = Readonly<Record<Shape, readonly Form[]>>;

function formOf({ cells, offset }: { cells: readonly Point[]; offset: Point }): Form {
  const left = Math.min(...cells.map(({ x }) => x));
  const top = Math.min(...cells.map(({ y }) => y));
  const masks: number[] = [];
  for (const { x, y } of cells) masks[y - top] = (masks[y - top] ?? 0) | (1 << (x - left));
  return { masks, left, top, width: Math.max(...cells.map(({ x }) => x)) - left + 1, offset };
}

export function formsOf({ rotation }: Rules): Forms {
  const { orientations } = ROTATIONS[rotation];
  return Object.fromEntries(SHAPES.map((shape) => [shape, orientations[shape].map(formOf)])) as Record<Shape, Form[]>;
}
