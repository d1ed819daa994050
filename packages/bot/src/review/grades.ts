import { TOP_OUT } from '../evaluate/stage';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

const MOST_LOSS = { best: 0, good: 5, inaccuracy: 15, mistake: 35, blunder: Number.POSITIVE_INFINITY };
/** The loss at which a placement counts half towards the accuracy. */
const HALF_RIGHT = 10;
/** In points at level 0: the cost of a sound stack, and how much more than that doubles the stakes. */
const SOUND = 0;
const STAKES = 600;

export function lossBetween(least: number, made: number): number {
  return Math.round((1000 * (made - least)) / (STAKES + Math.max(0, least - SOUND))) / 10;
}

export function gradeOf(loss: number): Grade {
  return GRADES.find((grade) => loss <= MOST_LOSS[grade]) ?? 'blunder';
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

export function healthAt(cost: number): number {
  return Math.round(100 * (1 - Math.sqrt(Math.min(1, Math.max(0, cost - SOUND) / (TOP_OUT - SOUND))))) / 100;
}

/** From 0 to 100, to one decimal. `null` if there is no placement. */
export function accuracyOf(losses: readonly number[]): number | null {
  const total = losses.reduce((sum, loss) => sum + 2 ** (-loss / HALF_RIGHT), 0);
  return losses.length > 0 ? Math.round((1000 * total) / losses.length) / 10 : null;
}
