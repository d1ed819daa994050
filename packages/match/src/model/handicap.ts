import { z } from 'zod';
import { heightSchema, levelSchema } from './game-schemas';

/** How one person's games differ from the room's options. `null` is no difference. */
export const handicapSchema = z.object({
  /** The start level, which sets both the speed and the points. Handicaps that 1.1.0 stored lack it, and the height. */
  level: levelSchema.nullable().default(null),
  height: heightSchema.nullable().default(null),
  /** Pieces fall as in a game that started at this level, and the points stay as they are. */
  speed: levelSchema.nullable(),
  ghost: z.boolean(),
  hold: z.boolean(),
});
export type Handicap = z.infer<typeof handicapSchema>;
export const NO_HANDICAP: Handicap = { level: null, height: null, speed: null, ghost: false, hold: false };

export function sameHandicap(a: Handicap, b: Handicap): boolean {
  return handicapSchema.keyof().options.every((key) => a[key] === b[key]);
}
