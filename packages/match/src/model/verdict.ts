import { z } from 'zod';
import { countSchema, idSchema } from './game-schemas';
import { pairOf, seatSchema } from './seat';

export const FORFEITS = ['conceded', 'left', 'stalled', 'false-result', 'false-attacks'] as const;
export type Forfeit = (typeof FORFEITS)[number];

/** `level` means a tie. */
export const REASONS = ['score', 'lines', 'goal', 'survived', 'level', 'two-forfeits', ...FORFEITS] as const;
export type Reason = (typeof REASONS)[number];

/** What a room keeps of each round of two, for a player who missed its end. */
export const keptVerdictSchema = z.object({
  round: idSchema,
  /** `null` is a draw. */
  winner: seatSchema.nullable(),
  reason: z.enum(REASONS),
  scores: pairOf(countSchema),
});
export type KeptVerdict = z.infer<typeof keptVerdictSchema>;
