import { EMPTY, type Field, type Point, ROTATIONS, type Rules, SHAPES, type Shape } from '@longbar/engine';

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

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** A field as bit masks that are rewritten in place, so that trying a placement allocates nothing. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly full: number;
  /** From the top. Bit n is column n. */
  readonly rows: Int32Array;
  /** The highest row with a block, or `height`. */
  top: number;
  private readonly ceiling: boolean;

  constructor({ width, height, rotation }: Rules) {
    this.width = width;
    this.height = height;
    this.full = (1 << width) - 1;
    this.rows = new Int32Array(height);
    this.top = height;
    this.ceiling = ROTATIONS[rotation].ceiling;
  }

  read(field: Field): void {
    this.top = this.height;
    for (let y = this.height - 1; y >= 0; y--) {
      let row = 0;
      for (let x = 0; x < this.width; x++) if (field[y]?.[x] !== EMPTY) row |= 1 << x;
      this.rows[y] = row;
      if (row !== 0) this.top = y;
    }
  }

  fits({ masks, left, top, width }: Form, x: number, y: number): boolean {
    const column = x + left;
    const row = y + top;
    if (column < 0 || column + width > this.width || row + masks.length > this.height) return false;
    if (row < 0 && this.ceiling) return false;
    for (let i = Math.max(0, this.top - row); i < masks.length; i++) {
      if ((this.rows[row + i] as number) & ((masks[i] as number) << column)) return false;
    }
    return true;
  }

  /** The row in which a piece that falls from `y` comes to rest. */
  restingRow(form: Form, x: number, y: number): number {
    let row = Math.max(y, this.top - form.top - form.masks.length);
    while (this.fits(form, x, row + 1)) row += 1;
    return row;
  }

  /** Overwrites this board with `before` plus the piece, removes the full rows, and returns their number. */
  place(before: Board, { masks, left, top }: Form, x: number, y: number): number {
    const highest = Math.max(0, Math.min(before.top, y + top));
    let kept = this.height;
    for (let from = this.height - 1; from >= highest; from--) {
      const i = from - y - top;
      const mask = i >= 0 && i < masks.length ? (masks[i] as number) << (x + left) : 0;
      const row = (before.rows[from] as number) | mask;
      if (row !== this.full) this.rows[--kept] = row;
    }
    for (let stale = this.top; stale < kept; stale++) this.rows[stale] = 0;
    this.top = kept;
    return kept - highest;
  }
}
