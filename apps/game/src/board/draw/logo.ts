import { EMPTY, PRESETS } from '@longbar/engine';
import { drawBlock } from './block';
import { CELL, type Context2D, marksOf } from './canvas';

/** Each letter, with the piece and the level whose colour it borrows. */
const LETTERS = [
  { rows: ['#..', '#..', '#..', '#..', '###'], cell: 'I', level: 0 },
  { rows: ['###', '#.#', '#.#', '#.#', '###'], cell: 'L', level: 8 },
  { rows: ['#..#', '##.#', '#.##', '#..#', '#..#'], cell: 'L', level: 9 },
  { rows: ['####', '#...', '#.##', '#..#', '####'], cell: 'L', level: 1 },
  { rows: ['##.', '#.#', '##.', '#.#', '##.'], cell: 'L', level: 3 },
  { rows: ['.#.', '#.#', '###', '#.#', '#.#'], cell: 'L', level: 0 },
  { rows: ['##.', '#.#', '##.', '#.#', '#.#'], cell: 'L', level: 2 },
];
const GAP = 6;

function widthOf(rows: readonly string[]): number {
  return (rows[0]?.length ?? 0) * CELL + GAP;
}

export const LOGO_SIZE = { width: LETTERS.reduce((sum, { rows }) => sum + widthOf(rows), -GAP), height: 5 * CELL };

const FRIEZE = ['.T..J...ZZ..OO...L.....', 'TTT.JJJ..ZZ.OO.LLL.IIII'];
export const FRIEZE_SIZE = { width: (FRIEZE[0]?.length ?? 0) * CELL, height: FRIEZE.length * CELL };

/** A row of pieces, for the corner of a menu. */
export function drawFrieze(context: Context2D): void {
  const look = { rules: PRESETS.nes, level: 8, patterns: false };
  FRIEZE.forEach((row, y) => {
    for (const [x, cell] of [...row].entries()) if (cell !== EMPTY) drawBlock(context, look, cell, x * CELL, y * CELL);
  });
}

export function drawLogo(context: Context2D): void {
  let left = 0;
  for (const { rows, cell, level } of LETTERS) {
    const look = { rules: PRESETS.nes, level, patterns: false };
    for (const { x, y } of marksOf(rows)) drawBlock(context, look, cell, left + x * CELL, y * CELL);
    left += widthOf(rows);
  }
}
