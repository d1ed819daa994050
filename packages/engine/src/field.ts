import { cellsOf, moved, orientationOf, type Piece, type Point, ROTATIONS, SHAPES } from './pieces';
import type { Rules } from './rules';

/**
 * Rows from the top, one character a cell. A field is replaced and never changed,
 * so comparing two references tells whether there is anything new to draw.
 */
export type Field = readonly string[];

export const EMPTY = '.';
/** A block with no style of its own: from an attack row, or from a script. */
export const PLAIN = '#';
/** Every character that a cell may hold. A piece leaves its letter; mode B starts with white, light and dark blocks. */
export const CELLS = `${EMPTY}${PLAIN}${SHAPES.join('')}wld`;

const EMPTY_CODE = EMPTY.charCodeAt(0);

/** A field of the rules' size with the given rows at the bottom. */
export function fieldWith(rules: Rules, rows: readonly string[]): Field {
  return [...Array<string>(rules.height - rows.length).fill(EMPTY.repeat(rules.width)), ...rows];
}

/** Reads the rows from the highest block down, such as `#........./.#########`, or `-` for an empty field. */
export function parseField(rules: Rules, text: string): Field {
  const rows = text === '-' ? [] : text.split('/');
  if (rows.length > rules.height) throw new SyntaxError(`it has ${rows.length} rows, and ${rules.height} fit`);
  const bad = rows.findIndex((row) => row.length !== rules.width || /[^#.]/.test(row));
  if (bad >= 0) throw new SyntaxError(`row ${bad + 1} is not ${rules.width} cells of "#" and "."`);
  return fieldWith(rules, rows);
}

export function formatField(field: Field): string {
  const top = field.findIndex(hasBlock);
  return top < 0 ? '-' : field.slice(top).join('/').replace(/[^./]/g, PLAIN);
}

export function hasBlock(row: string): boolean {
  return /[^.]/.test(row);
}

export function isFull(row: string): boolean {
  return !row.includes(EMPTY);
}

export function fits(rules: Rules, field: Field, piece: Piece): boolean {
  const { cells } = orientationOf(rules, piece);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] as Point;
    const x = piece.x + cell.x;
    const y = piece.y + cell.y;
    if (x < 0 || x >= rules.width || y >= rules.height) return false;
    if (y < 0 ? ROTATIONS[rules.rotation].ceiling : (field[y] as string).charCodeAt(x) !== EMPTY_CODE) return false;
  }
  return true;
}

/** Where the piece would come to rest if it fell straight down. */
export function dropped(rules: Rules, field: Field, piece: Piece): Piece {
  const below = moved(piece, 0, 1);
  return fits(rules, field, below) ? dropped(rules, field, below) : piece;
}

/** The field with the piece locked into it. Cells above row 0 are lost. */
export function withPiece(rules: Rules, field: Field, piece: Piece): Field {
  const rows = field.slice();
  for (const { x, y } of cellsOf(rules, piece)) {
    const row = rows[y];
    if (row !== undefined) rows[y] = row.slice(0, x) + piece.shape + row.slice(x + 1);
  }
  return rows;
}

export function clearFullRows(rules: Rules, field: Field): Field {
  return fieldWith(
    rules,
    field.filter((row) => !isFull(row)),
  );
}

/** Raises the field by attack rows. Blocks pushed past the top are lost. */
export function withAttackRows(rules: Rules, field: Field, count: number, hole: number): Field {
  const row = PLAIN.repeat(hole) + EMPTY + PLAIN.repeat(rules.width - hole - 1);
  return [...field, ...Array<string>(Math.min(count, rules.height)).fill(row)].slice(-rules.height);
}
