import { fits, type Game, type Piece } from '@longbar/engine';
import { OVER, type Situation } from '../evaluate/situation';
import type { Landing } from './landings';
import {
  cutsOffLeft,
  depthsOf,
  isReady,
  roughnessOf,
  rowsOverHoles,
  shapesThatFit,
  sum,
  type Traits,
  traitsAfter,
  traitsOf,
  wellOf,
} from './traits';

/** Why a placement is worse than another, in the order in which they are looked for. */
export const REASONS = [
  'topped-out',
  'missed-four',
  'blocked-well',
  'made-hole',
  'left-out-of-reach',
  'left-hole',
  'next-piece',
  'not-ready',
  'high-before-speed',
  'missed-burn',
  'too-high',
  'needless-burn',
  'covered-hole',
  'needs-bar',
  'filled-well',
  'low-left',
  'fits-fewer',
  'uneven',
  'riskier',
  'fewer-fours',
] as const;
export type Reason = (typeof REASONS)[number];

export const CAUSES = ['slip', 'choice'] as const;
export type Cause = (typeof CAUSES)[number];

/** In frames: with so long left after its last press, the player could still have moved the piece. */
const TIME_TO_SPARE = 15;
/** A change of speed so many lines away is a reason to bring the stack down. */
const SOON = 12;

interface Plan {
  readonly piece: Piece;
  readonly next: Piece | null;
}

interface Comparison {
  readonly made: Plan;
  readonly best: Plan;
  /** Whether most of the loss is a greater risk of topping out. */
  readonly forRisk: boolean;
  readonly situation: Situation;
}

function holesIn({ holes }: Traits): number {
  return sum(holes);
}

export function newHoles({ field, setup }: Game, piece: Piece): number {
  const before = traitsOf(field);
  return holesIn(traitsAfter(setup.rules, before, piece)) - holesIn(before);
}

export function reasonFor(game: Game, { made, best, forRisk, situation: { tempo, change } }: Comparison): Reason {
  const { rules } = game.setup;
  if (!fits(rules, game.field, made.piece)) return 'topped-out';
  const before = traitsOf(game.field);
  const [mine, other] = [traitsAfter(rules, before, made.piece), traitsAfter(rules, before, best.piece)];
  const [mineThen, otherThen] = [traitsAfter(rules, mine, made.next), traitsAfter(rules, other, best.next)];
  type Figure = (traits: Traits) => number | boolean;
  const moreNow = (figure: Figure): boolean => figure(mine) > figure(other);
  const moreThen = (figure: Figure): boolean => figure(mineThen) > figure(otherThen);
  // What the next piece puts right is no reason.
  const more = (figure: Figure): boolean => moreNow(figure) && moreThen(figure);
  const rose = (figure: Figure): boolean => figure(mine) > figure(before);
  const well = wellOf(before);
  const inWell: Figure = ({ holes }) => holes[well] ?? 0;
  const outsideWell: Figure = ({ holes }) => sum(holes.filter((_, x) => x !== well));
  const peak: Figure = ({ heights }) => Math.max(...heights.slice(1));
  // A tall left wall is no danger, but advice that is taller there must not be called lower.
  const isHigher = more(peak) && Math.max(...mine.heights) >= Math.max(...other.heights);
  const isDigging = rowsOverHoles(mine) < rowsOverHoles(before) || holesIn(mine) < holesIn(before);
  const burnsLess = otherThen.burnt > mineThen.burnt && other.burnt >= mine.burnt;
  const applies: Record<Reason, () => boolean> = {
    'topped-out': () => !made.next && best.next !== null && change?.tempo.speed !== OVER,
    'missed-four': () => other.lines === 4 && mine.lines < 4,
    'blocked-well': () => rose(inWell) && moreNow(inWell) && (moreThen(inWell) || moreThen(({ burnt }) => burnt)),
    'made-hole': () =>
      rose(outsideWell) && moreNow(outsideWell) && (moreThen(holesIn) || holesIn(mineThen) > holesIn(before)),
    'left-out-of-reach': () => forRisk && more((traits) => cutsOffLeft(traits, tempo.falls)),
    'left-hole': () => moreThen(holesIn) && holesIn(otherThen) < holesIn(before),
    'next-piece': () => moreThen(holesIn) && holesIn(mineThen) > holesIn(mine),
    'not-ready': () => isReady(other) && !isReady(mine) && (game.next === 'I' || !isReady(mineThen)),
    'high-before-speed': () =>
      forRisk && change !== null && change.lines <= SOON && change.tempo.speed !== OVER && (burnsLess || isHigher),
    'missed-burn': () => forRisk && burnsLess,
    'needless-burn': () => !forRisk && !isDigging && more(({ burnt }) => burnt),
    'covered-hole': () => holesIn(before) > 0 && rose(rowsOverHoles) && more(rowsOverHoles),
    'needs-bar': () =>
      more((traits) => depthsOf(traits).filter((depth, x) => depth >= 3 && x !== wellOf(traits)).length),
    'filled-well': () =>
      !forRisk &&
      !isDigging &&
      well >= 0 &&
      more(({ heights, lines }) => (heights[well] ?? 0) + (lines % 4)) &&
      mine.lines < 4,
    'low-left': () =>
      forRisk && more(({ heights }) => Math.max(0, Math.max(...heights.slice(1, 5)) - (heights[0] ?? 0) - 1)),
    'too-high': () => Number(peak(mine)) > rules.height / 2 && isHigher,
    'fits-fewer': () => moreThen((traits) => -shapesThatFit(rules, traits)),
    uneven: () => moreThen(roughnessOf),
    riskier: () => forRisk,
    'fewer-fours': () => true,
  };
  return REASONS.find((reason) => applies[reason]()) ?? 'fewer-fours';
}

/**
 * A slip leaves a hole one press away from a `good` placement, or after a press that the stack blocked. Anything else
 * is a choice if the player had time to do otherwise. `null` where the inputs do not tell.
 */
export function causeOf({ game, piece, presses, frame }: Landing, good: readonly Piece[]): Cause | null {
  if (!presses) return null;
  const isOnePressAway = good.some(({ x, turn }) =>
    turn === piece.turn ? Math.abs(x - piece.x) === 1 : x === piece.x && (turn - piece.turn) % 2 !== 0,
  );
  const last = presses.at(-1);
  if (newHoles(game, piece) > 0 && (isOnePressAway || last?.failed)) return 'slip';
  return frame - game.frame - (last?.after ?? 0) >= TIME_TO_SPARE && !last?.failed ? 'choice' : null;
}
