import { type Context2D, fill, marksOf } from '../board/draw/canvas';
import { BLACK, WHITE } from '../board/draw/palette';
import type { Size } from '../board/scale';
import { cycle } from './paint';

const ROWS = [
  '##.....####..##...##..#####.#####...####..#####.',
  '##....##..##.###..##.##.....##..##.##..##.##..##',
  '##....##..##.####.##.##.....##..##.##..##.##..##',
  '##....##..##.#######.##.###.#####..######.#####.',
  '##....##..##.##.####.##..##.##..##.##..##.####..',
  '#####.##..##.##..###.##..##.##..##.##..##.##.##.',
  '#####..####..##...##..#####.#####..##..##.##..##',
] as const;

/** The face and the shaded edge of each row's blocks. */
const COLOURS = [
  ['#fcf8c8', '#f8d878'],
  ['#fce460', '#e8b020'],
  ['#fcc830', '#e09010'],
  ['#fca030', '#d87010'],
  ['#fc7828', '#c84810'],
  ['#f84830', '#b02020'],
  ['#e42858', '#981040'],
] as const;
const OUTLINE = 2;
const DEPTH = 5;

/** `cell` is the side of one block. */
export function logoSize(cell: number): Size {
  return { width: ROWS[0].length * cell + 2 * OUTLINE, height: ROWS.length * cell + 2 * OUTLINE + DEPTH };
}

export function drawLogo(context: Context2D, cell: number): void {
  const blocks = marksOf(ROWS).map(({ x, y }) => ({ x: x * cell + OUTLINE, y: y * cell + OUTLINE, row: y }));
  const outlined = cell + 2 * OUTLINE;
  for (const { x, y } of blocks) fill(context, BLACK, x - OUTLINE, y - OUTLINE, outlined, outlined + DEPTH);
  for (const { x, y } of blocks) fill(context, '#601070', x, y, cell, cell + DEPTH);
  for (const { x, y, row } of blocks) {
    const [face, shade] = cycle<readonly [string, string]>(COLOURS, row);
    fill(context, shade, x, y, cell, cell);
    fill(context, face, x, y, cell - 1, cell - 1);
    fill(context, WHITE, x, y, 2, 1);
    fill(context, WHITE, x, y, 1, 2);
  }
}
