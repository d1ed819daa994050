import type { Game } from '@longbar/engine';
import { TOP_OUT } from '../evaluate/situation';

/** Raise this when the network or the grading changes, so that stored reviews are worked out again. */
export const COACH_VERSION = 2;

const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** `good` allows for the network's own error, which is some tens of points. */
const MOST_LOSS = { best: 0, good: 8, inaccuracy: 16, mistake: 45, blunder: Number.POSITIVE_INFINITY };
/** A placement that gives away this many points at level 0 counts as half right in the accuracy. */
const HALF_RIGHT = 100;
/** In points at level 0: the cost of a sound stack, and the cost above that at which a loss counts half. */
const SOUND = 800;
const DESPERATE = 3000;
/** What each needless hole adds to the weight of a loss, up to three. */
const HOLES = { weight: 2, most: 3 };
/** The most that the second opinion adds to a loss's weight, and the cost at which that is reached. */
const CONFIRMED = { weight: 8, most: 70 };
/** In points at level 0. A fault that costs less is soon mended, so its holes and the second opinion add less. */
const LASTING = 200;
const AT_TOP_SPEED = 0.5;

interface Choice {
  /** The costs of the best placement and of this one. */
  least: number;
  cost: number;
  /** How many more holes this placement buries than the best one. */
  holes?: number;
  /** How much worse than the best the second opinion finds this placement, in the units of `Weights`. */
  confirmed?: number;
  /** Pieces fall a row a frame, or will after the next clear. */
  atTopSpeed?: boolean;
}

/**
 * How much a placement deserves the player's attention. The points alone would always single out the last pieces of a
 * lost game, so a plain fault in a sound stack weighs more, and a wrong move in a desperate one or at top speed less.
 */
export function lossOf({ least, cost, holes = 0, confirmed = 0, atTopSpeed }: Choice): number {
  const points = cost - least;
  const forHoles = HOLES.weight * Math.min(HOLES.most, Math.max(0, holes));
  const forConfirmed = CONFIRMED.weight * Math.min(1, Math.max(0, confirmed) / CONFIRMED.most);
  const forFault = 1 + (forHoles + forConfirmed) * Math.min(1, points / LASTING);
  const forDanger = 1 + (Math.max(0, least - SOUND) / DESPERATE) ** 2;
  return Math.round((10 * Math.sqrt(points) * forFault * (atTopSpeed ? AT_TOP_SPEED : 1)) / forDanger) / 10;
}

export function gradeOf(loss: number): Grade {
  return GRADES.find((grade) => loss <= MOST_LOSS[grade]) ?? 'blunder';
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

export function healthAt(cost: number): number {
  return Math.round(100 * (1 - Math.min(1, Math.max(0, cost - SOUND) / (TOP_OUT - SOUND))) ** 2) / 100;
}

/** What a point at level 0 is worth in this game. */
export function payFactor({ setup, level }: Game): number {
  return setup.rules.linePoints === 'flat' ? 1 : level + 1;
}

/**
 * The accuracy from 0 to 100, to one decimal, or `null` with no placements. Each placement is weighted by the
 * stack's health before it, since in a lost position every placement is as good as the best.
 */
export function accuracyOf(placements: readonly { givenAway: number; health: number }[]): number | null {
  let [total, weights, weight] = [0, 0, 1];
  for (const { givenAway, health } of placements) {
    total += weight * 2 ** (-givenAway / HALF_RIGHT);
    weights += weight;
    weight = health;
  }
  return weights > 0 ? Math.round((1000 * total) / weights) / 10 : null;
}
