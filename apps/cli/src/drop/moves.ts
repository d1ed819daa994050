export const WIDTH = 10;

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

/** A shape in a column, as its rows from the bottom up. Bit n of a row is column n. */
export type Move = readonly number[];

/** The shape's move for each column in which it is between the walls. */
export function movesOf(picture: string): Move[] {
  const lines = picture.split('/').reverse();
  const rows = lines.map((line) => [...line].reduce((row, cell, x) => (cell === '#' ? row | (1 << x) : row), 0));
  const width = Math.max(...lines.map((line) => line.length));
  return Array.from({ length: WIDTH - width + 1 }, (_, column) => rows.map((row) => row << column));
}
