import { z } from 'zod';
import { countSchema, idSchema } from '../model/game-schemas';

/** How one running game stands. A tuple is short, and all of them go to everyone twice a second. */
export const liveScoreSchema = z.tuple([idSchema, idSchema, countSchema, countSchema]);
export type LiveScore = [player: number, place: number, score: number, lines: number];

const RIVALS = 3;

/** Whose wells a racer sees: those nearest to it in `order`, which has the best first. More are ahead than behind. */
export function nearestRivals(order: readonly number[], own: number, count: number = RIVALS): number[] {
  const others = order.filter((id) => id !== own);
  const first = Math.max(0, Math.min(order.indexOf(own) - Math.ceil(count / 2), others.length - count));
  return others.slice(first, first + count);
}
