// What a person sees in a stack. The coach's reasons are put in these terms, and its values owe nothing to them.
import { clearFullRows, EMPTY, type Field, isFull, type Piece, type Rules, SHAPES, withPiece } from '@longbar/engine';
import { formsOf } from '../moves/board';

export interface Traits {
  readonly field: Field;
  /** The lines that were cleared on the way here, and how many of them not by a four. */
  readonly lines: number;
  readonly burnt: number;
  readonly heights: readonly number[];
  /** By column: the empty cells under a block. */
  readonly holes: readonly number[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function traitsOf(field: Field): Traits {
  const columns = [...(field[0] ?? '')].map((_, x) => field.map((row) => row[x] !== EMPTY));
  const heights = columns.map((cells) => (cells.includes(true) ? cells.length - cells.indexOf(true) : 0));
  const holes = columns.map((cells, x) => (heights[x] ?? 0) - cells.filter(Boolean).length);
  return { field, lines: 0, burnt: 0, heights, holes };
}

export function traitsAfter(rules: Rules, before: Traits, piece: Piece | null): Traits {
  if (!piece) return before;
  const filled = withPiece(rules, before.field, piece);
  const lines = filled.filter(isFull).length;
  return { ...traitsOf(clearFullRows(rules, filled)), lines: before.lines + lines, burnt: before.burnt + (lines % 4) };
}

/** How far each column is below both its neighbours. */
export function depthsOf({ heights }: Traits): number[] {
  const wall = Number.POSITIVE_INFINITY;
  return heights.map((height, x) => Math.min(heights[x - 1] ?? wall, heights[x + 1] ?? wall) - height);
}

/** The column that is kept open for an I: the lowest, if it is at a wall or deep. Otherwise -1. */
export function wellOf(traits: Traits): number {
  const { heights } = traits;
  const x = heights.lastIndexOf(Math.min(...heights));
  return x === heights.length - 1 || (depthsOf(traits)[x] ?? 0) >= (x === 0 ? 1 : 3) ? x : -1;
}

/** Whether an I in the lowest column would clear four lines. */
export function isReady({ field, heights }: Traits): boolean {
  const bottom = field.length - Math.min(...heights);
  return bottom >= 4 && field.slice(bottom - 4, bottom).every((row) => row.indexOf(EMPTY) === row.lastIndexOf(EMPTY));
}

/** The rows that have to be cleared before every hole is open. */
export function rowsOverHoles({ field }: Traits): number {
  return field.filter((row, y) =>
    [...row].some((cell, x) => cell !== EMPTY && field.slice(y).some((below) => below[x] === EMPTY)),
  ).length;
}

/** The steps between neighbouring columns, apart from the well's. */
export function roughnessOf(traits: Traits): number {
  const heights = traits.heights.filter((_, x) => x !== wellOf(traits));
  return sum(heights.slice(1).map((height, x) => Math.abs(height - (heights[x] ?? 0))));
}

/** How many of the seven shapes can lie on the surface, outside the well, with no gap under them. */
export function shapesThatFit(rules: Rules, traits: Traits): number {
  const [forms, well] = [formsOf(rules), wellOf(traits)];
  return SHAPES.filter((shape) =>
    forms[shape].some(({ masks, width }) => {
      const undersides = Array.from({ length: width }, (_, x) => masks.findLastIndex((mask) => mask & (1 << x)));
      return traits.heights.some((_, left) => {
        const tops = undersides.map((depth, x) =>
          left + x === well ? Number.NaN : depth + (traits.heights[left + x] ?? Number.NaN),
        );
        return tops.every((top) => top === tops[0]);
      });
    }),
  ).length;
}

/** Whether the way to the left wall is too high for a piece that has fallen `falls` rows at each shift. */
export function cutsOffLeft({ heights, field }: Traits, falls: readonly number[]): boolean {
  return falls.some((rows, shift) => shift > 0 && (heights[falls.length - shift] ?? 0) > field.length - 2 - rows);
}
