import { clearFullRows, EMPTY, type Field, fits, type Game, isFull, type Piece, withPiece } from '@longbar/engine';
import type { Landing } from './landings';

/** Why a placement is worse than another, in the order in which they are looked for. */
export const REASONS = [
  'topped-out',
  'missed-four',
  'blocked-well',
  'made-hole',
  'left-out-of-reach',
  'left-hole',
  'needless-burn',
  'needs-bar',
  'too-high',
  'uneven',
  'next-piece',
] as const;
export type Reason = (typeof REASONS)[number];

export const CAUSES = ['slip', 'choice'] as const;
export type Cause = (typeof CAUSES)[number];

/** In frames: with so long left after its last press, the player could still have moved the piece. */
const TIME_TO_SPARE = 15;

interface Traits {
  lines: number;
  /** Empty cells under a block, by column. */
  holes: number[];
  heights: number[];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function traitsOf(field: Field, lines = 0): Traits {
  const columns = [...(field[0] ?? '')].map((_, x) => field.map((row) => row[x] !== EMPTY));
  const heights = columns.map((cells) => (cells.includes(true) ? cells.length - cells.indexOf(true) : 0));
  return { lines, heights, holes: columns.map((cells, x) => (heights[x] ?? 0) - cells.filter(Boolean).length) };
}

function traitsAfter({ field, setup: { rules } }: Game, piece: Piece): Traits {
  const filled = withPiece(rules, field, piece);
  return traitsOf(clearFullRows(rules, filled), filled.filter(isFull).length);
}

/** How far each column is below both its neighbours. */
function depthsOf({ heights }: Traits): number[] {
  const wall = Number.POSITIVE_INFINITY;
  return heights.map((height, x) => Math.min(heights[x - 1] ?? wall, heights[x + 1] ?? wall) - height);
}

/** A column that is kept open for an I: at the right wall, or else the lowest, if it is deep or at the left wall. */
function isWell(traits: Traits, x: number): boolean {
  const { heights } = traits;
  const depth = depthsOf(traits)[x] ?? 0;
  if (x === heights.length - 1) return depth > 0;
  return x === heights.lastIndexOf(Math.min(...heights)) && depth >= (x === 0 ? 1 : 4);
}

export function newHoles(game: Game, piece: Piece): number {
  return sum(traitsAfter(game, piece).holes) - sum(traitsOf(game.field).holes);
}

/** Counts the new holes outside the well, up to three a column. Covering the well is a common way to burn a line. */
export function buriedBy(game: Game, piece: Piece): number {
  const [before, after] = [traitsOf(game.field), traitsAfter(game, piece)];
  const added = after.holes.map((holes, x) => (isWell(before, x) ? 0 : Math.min(3, holes - (before.holes[x] ?? 0))));
  return sum(added);
}

/** `rowsPerShift` is how far a piece falls while this player moves it one column. */
export function reasonFor({ game, piece }: Landing, better: Piece, rowsPerShift: number): Reason {
  const { rules } = game.setup;
  const [before, made, other] = [traitsOf(game.field), traitsAfter(game, piece), traitsAfter(game, better)];
  const more = (figure: (traits: Traits) => number): number => figure(made) - figure(other);
  const middle = rules.width / 2;
  const cutsOffLeft = ({ heights }: Traits): number =>
    Number(heights.slice(1, middle).some((height, x) => height > rules.height - 2 - (middle - 1 - x) * rowsPerShift));
  const holes = more((traits) => sum(traits.holes));
  const covers = newHoles(game, piece) > 0;
  const applies: Record<Reason, boolean> = {
    'topped-out': !fits(rules, game.field, piece),
    'missed-four': other.lines === 4 && made.lines < 4,
    'blocked-well': covers && more((traits) => sum(traits.holes.filter((_, x) => isWell(before, x)))) > 0,
    'made-hole': buriedBy(game, piece) > Math.max(0, buriedBy(game, better)),
    'left-out-of-reach': more(cutsOffLeft) > 0,
    'left-hole': holes > 0,
    'needless-burn': made.lines < 4 && made.lines > other.lines,
    'needs-bar': more((traits) => depthsOf(traits).filter((depth) => depth >= 3).length) > 0,
    'too-high': more(({ heights }) => Math.max(...heights)) > 0 && Math.max(...made.heights) > rules.height / 2,
    uneven: more(({ heights }) => sum(heights.slice(1).map((height, x) => Math.abs(height - (heights[x] ?? 0))))) > 0,
    'next-piece': true,
  };
  return REASONS.find((reason) => applies[reason]) ?? 'next-piece';
}

/**
 * A slip leaves a hole one press away from a `good` placement, or after a press that the stack blocked. Anything else
 * is a choice if the player had time to do otherwise. `null` where the inputs do not tell.
 */
export function causeOf({ game, piece, presses, frame }: Landing, good: readonly Piece[]): Cause | null {
  const isOnePressAway = good.some(({ x, turn }) =>
    turn === piece.turn ? Math.abs(x - piece.x) === 1 : x === piece.x && (turn - piece.turn) % 2 !== 0,
  );
  const last = presses.at(-1);
  if (newHoles(game, piece) > 0 && (isOnePressAway || last?.failed)) return 'slip';
  return frame - game.frame - (last?.after ?? 0) >= TIME_TO_SPARE && !last?.failed ? 'choice' : null;
}
