export const WIDTH = 10;
/** A row is a bit mask in which bit n is column n. */
export const FULL_ROW = (1 << WIDTH) - 1;

/** Top row first. */
export const PICTURES = {
  Q: '##/##',
  Z: '##./.##',
  S: '.##/##.',
  T: '###/.#.',
  I: '####',
  L: '#./#./##',
  J: '.#/.#/##',
} as const;

/** A shape in a column: its three rows at most, side by side in one number, with the bottom row in the lowest bits. */
export type Move = number;

/** A field of any height. */
export interface Stack {
  readonly height: number;
  drop(move: Move): void;
  rowsFromFloor(): number[];
}

/** The shape's move for each column in which it is between the walls. */
export function movesOf(picture: string): Move[] {
  const lines = picture.split('/');
  const rows = lines.map((line) => [...line].reduce((row, cell, x) => (cell === '#' ? row | (1 << x) : row), 0));
  const atLeftWall = rows.reduce((move, row) => (move << WIDTH) | row);
  const width = Math.max(...lines.map((line) => line.length));
  return Array.from({ length: WIDTH - width + 1 }, (_, column) => atLeftWall << column);
}
