// Each figure of a review, from the values of the placements. Losses and values are in the points of level 0.
import { linePoints } from '@longbar/engine';

/** Raise this when the network or the grading changes, so that stored reviews are worked out again. */
export const COACH_VERSION = 4;

const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The coach's own error. In play-outs, a placement that it finds better by less is hardly better at all. */
export const OWN_ERROR = 70;
/** A four pays 1,200, and each line that is burnt instead forgoes about 250. */
const MOST_LOSS = { best: 0, good: OWN_ERROR, inaccuracy: 400, mistake: 1200, blunder: Number.POSITIVE_INFINITY };
/** A stack that is worth so much less than an empty field has half the health. */
const HALF_HEALTH = 1200;
const LINES_A_PIECE = 0.4;

/**
 * In play-outs, about this share of a difference that the network finds is real. The best of several noisy values is
 * too high, and the network learnt from play that looks one piece less far ahead, and so recovers less well.
 */
const REAL_SHARE = 0.7;

/**
 * Before a change of speed, the network's risks are off by about this share. In play-outs, a difference within that was
 * hardly real.
 */
const RISK_ERROR = 0.08;

/**
 * A value, brought nearer to the best one by what is not real. `uncertain` is how much of the best one rests on a risk at
 * a speed that is yet to come. A top-out stays at 0.
 */
export function calibrated(value: number, best: number, uncertain: number): number {
  if (value <= 0) return 0;
  return best * Math.min(1, (value + RISK_ERROR * Math.min(uncertain, best)) / best) ** REAL_SHARE;
}

export function gradeOf(loss: number): Grade {
  return GRADES.find((grade) => loss <= MOST_LOSS[grade]) ?? 'blunder';
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

/** `fresh` is the value of an empty field at the same point of the game. */
export function healthOf(value: number, fresh: number): number {
  if (value >= fresh) return Number(value > 0);
  return Math.round(100 * Math.min(value / fresh, 2 ** ((value - fresh) / HALF_HEALTH))) / 100;
}

/**
 * Of the points that were to be had, the share that was scored, from 0 to 100 and to one decimal. A loss counts only
 * beyond the coach's error, so a piece with no real choice does not count at all. It counts no more than an inaccuracy's,
 * or the one blunder that ends a game would outweigh all the rest. `null` with neither points nor a fault.
 */
export function accuracyOf(placements: readonly { loss: number; lines: number; health: number }[]): number | null {
  let [scored, lost, standing] = [0, 0, 0];
  for (const { loss, lines } of placements) {
    scored += linePoints(lines);
    lost += Math.max(0, Math.min(loss, MOST_LOSS.inaccuracy) - OWN_ERROR);
    standing += LINES_A_PIECE - lines;
  }
  // A game that was stopped has not had the time to score what it had stacked.
  scored += (Math.max(0, standing) * (placements.at(-1)?.health ?? 0) * linePoints(4)) / 4;
  return scored + lost > 0 ? Math.round((1000 * scored) / (scored + lost)) / 10 : null;
}
