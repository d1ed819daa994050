// Fields as rows of bits, since reading a recording compares millions of them.
import { moved, orientationOf, type Piece, type Point, PRESETS, ROTATIONS, SHAPES, type Shape } from '@longbar/engine';
import { blockAt, HEIGHT, WIDTH } from './record';

/** Rows from the top, with bit `x` set for a block in column `x`. */
export type Stack = readonly number[];

export const FULL_ROW = (1 << WIDTH) - 1;
const BLOCKS_IN_ROW = Array.from({ length: FULL_ROW + 1 }, (_, row) => row.toString(2).replaceAll('0', '').length);

/** Each shape in each of its orientations. */
const POSES = SHAPES.flatMap((shape) =>
  ROTATIONS.nes.orientations[shape].map(({ cells }, turn) => ({ shape, turn, cells })),
);

/** For each byte of a field, its four cells as bits. */
const BLOCKS_IN_BYTE = Array.from({ length: 256 }, (_, byte) =>
  [0, 1, 2, 3].reduce((bits, x) => (blockAt(Uint8Array.of(byte), x, 0) ? bits | (1 << x) : bits), 0),
);

export function stackOf(field: Uint8Array): Stack {
  const rows: number[] = [];
  // Five bytes hold two rows.
  for (let at = 0; at < field.length; at += 5) {
    let bits = 0;
    for (let byte = 4; byte >= 0; byte--) bits = (bits << 4) | (BLOCKS_IN_BYTE[field[at + byte] as number] as number);
    rows.push(bits & FULL_ROW, bits >> WIDTH);
  }
  return rows;
}

export function sameStack(a: Stack, b: Stack): boolean {
  return a.every((row, y) => row === b[y]);
}

export function blocksIn(stack: Stack): number {
  return stack.reduce((sum, row) => sum + (BLOCKS_IN_ROW[row] as number), 0);
}

export function fitsOn(stack: Stack, piece: Piece): boolean {
  return orientationOf(PRESETS.nes, piece).cells.every((cell) => {
    const x = piece.x + cell.x;
    const y = piece.y + cell.y;
    return x >= 0 && x < WIDTH && y < HEIGHT && (y < 0 || !((stack[y] as number) & (1 << x)));
  });
}

export function restsOn(stack: Stack, piece: Piece): boolean {
  return !fitsOn(stack, moved(piece, 0, 1)) && fitsOn(stack, piece);
}

export interface Placement {
  readonly piece: Piece;
  readonly lines: number;
  /** With the full rows cleared. */
  readonly after: Stack;
}

export function placementOf(stack: Stack, piece: Piece): Placement {
  const rows = stack.slice();
  for (const cell of orientationOf(PRESETS.nes, piece).cells) {
    const y = piece.y + cell.y;
    if (y >= 0) rows[y] = (rows[y] as number) | (1 << (piece.x + cell.x));
  }
  if (!rows.includes(FULL_ROW)) return { piece, lines: 0, after: rows };
  const kept = rows.filter((row) => row !== FULL_ROW);
  const lines = HEIGHT - kept.length;
  return { piece, lines, after: [...Array<number>(lines).fill(0), ...kept] };
}

/** Wherever a piece of that shape, or of any, could rest, whether or not it could get there. */
export function placementsOn(stack: Stack, only: Shape | null = null): Placement[] {
  const top = stack.findIndex(Boolean);
  const placements: Placement[] = [];
  for (const { shape, turn, cells } of POSES) {
    if (only && shape !== only) continue;
    for (let y = Math.max(0, (top < 0 ? HEIGHT : top) - 2); y < HEIGHT; y++) {
      const free = freeColumns(stack, cells, y);
      let columns = free && free & ~freeColumns(stack, cells, y + 1);
      for (let x = 0; columns; columns >>= 1, x++)
        if (columns & 1) placements.push(placementOf(stack, { shape, turn, x, y }));
    }
  }
  return placements;
}

/** The columns, as bits, in which a piece with these cells fits in row `y`. */
function freeColumns(stack: Stack, cells: readonly Point[], y: number): number {
  let columns = FULL_ROW;
  for (const cell of cells) {
    const free = y + cell.y < 0 ? FULL_ROW : ~(stack[y + cell.y] ?? FULL_ROW) & FULL_ROW;
    columns &= cell.x < 0 ? free << -cell.x : free >> cell.x;
  }
  return columns;
}

/** No more than `sight` would find wrong, and far quicker. It stops counting at `most`. */
export function leastWrong(stack: Stack, picture: Stack, most: number): number {
  let missing = 0;
  let extra = 0;
  for (let y = HEIGHT - 1; y >= 0 && missing < most; y--) {
    missing += BLOCKS_IN_ROW[(stack[y] as number) & ~(picture[y] as number)] as number;
    extra += BLOCKS_IN_ROW[(picture[y] as number) & ~(stack[y] as number)] as number;
  }
  return Math.min(most, missing + Math.max(0, extra - 4));
}

export interface Sight {
  /** The cells in which the picture differs from the stack and the likeliest piece. */
  readonly wrong: number;
  /** That piece, if all its cells below the top of the well are there. */
  readonly piece: Piece | null;
  /** Whether all four are, without which the shape is a guess. */
  readonly isWhole: boolean;
}

/** Explains a picture as the stack and at most one piece. It stops counting wrong cells at `most`. */
export function sight(stack: Stack, picture: Stack, most: number, only: Shape | null = null): Sight {
  if (leastWrong(stack, picture, most) === most) return { wrong: most, piece: null, isWhole: false };
  const points: Point[] = [];
  let missing = 0;
  for (let y = 0; y < HEIGHT; y++) {
    missing += BLOCKS_IN_ROW[(stack[y] as number) & ~(picture[y] as number)] as number;
    for (let row = (picture[y] as number) & ~(stack[y] as number), x = 0; row; row >>= 1, x++)
      if (row & 1) points.push({ x, y });
  }
  const isExtra = (x: number, y: number): boolean =>
    x >= 0 && y < HEIGHT && ((picture[y] as number) & ~(stack[y] as number) & (1 << x)) !== 0;
  // No piece explains more than four blocks.
  const least = missing + Math.max(0, points.length - 4);
  let best: Sight = { wrong: Math.min(most, missing + points.length), piece: null, isWhole: false };
  // With fewer than `most` stray blocks, one of the first `most` blocks is the piece's.
  for (const anchor of points.slice(0, most)) {
    for (let index = 0; index < 4; index++) {
      for (const { shape, turn, cells } of POSES) {
        const x = anchor.x - (cells[index] as Point).x;
        const y = anchor.y - (cells[index] as Point).y;
        if (y < 0 || (only && shape !== only)) continue;
        // A piece spawns even where there are blocks.
        const mayOverlap = y === 0 && turn === 0 && x === WIDTH / 2;
        let shown = 0;
        let absent = 0;
        for (const cell of cells) {
          if (y + cell.y < 0) continue;
          if (isExtra(x + cell.x, y + cell.y)) shown++;
          else if (!mayOverlap || !((stack[y + cell.y] as number) & (1 << (x + cell.x)))) absent++;
        }
        const wrong = missing + points.length - shown + absent;
        if (wrong < best.wrong) best = { wrong, piece: absent ? null : { shape, turn, x, y }, isWhole: shown === 4 };
        if (wrong === least) return best;
      }
    }
  }
  return best;
}

/** The picture without its highest blocks, if those are a piece that touches nothing. */
export function stackUnderPiece(picture: Stack): Stack | null {
  const top = picture.findIndex(Boolean);
  if (top < 0 || picture.includes(FULL_ROW)) return null;
  const rest = picture.slice();
  let taken = 0;
  const take = (x: number, y: number): void => {
    if (x < 0 || taken > 4 || !((rest[y] ?? 0) & (1 << x))) return;
    rest[y] = (rest[y] as number) & ~(1 << x);
    taken++;
    for (const [right, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ] as const)
      take(x + right, y + down);
  };
  take(31 - Math.clz32(picture[top] as number), top);
  return taken === 4 && rest[HEIGHT - 1] === picture[HEIGHT - 1] ? rest : null;
}
