// A qualifying window: a stretch of time in which each entrant plays alone, as often as they like.
import { z } from 'zod';
import { idSchema, resultSchema } from './game-schemas';
import { LIMITS } from './limits';

export const RANKINGS = ['best', 'best-three', 'over'] as const;

export const cutSchema = z.int().min(2).max(LIMITS.entrants).nullable();

export const windowPlanSchema = z.object({
  minutes: z.number().positive().max(LIMITS.windowMinutes),
  rankBy: z.enum(RANKINGS),
  /** For `over`: the score that a game must reach. */
  mark: z.int().min(1).max(LIMITS.mark),
  /** How many go on to the matches, or `null` for everyone. */
  cut: cutSchema,
});
export type WindowPlan = z.infer<typeof windowPlanSchema>;

export const DEFAULT_WINDOW: WindowPlan = { minutes: 20, rankBy: 'best', mark: 100_000, cut: null };

/** One game of a window that has passed its check. A game that was given up has the figures that it had reached. */
export const attemptSchema = z.object({
  round: idSchema,
  player: idSchema,
  startLevel: z.int().min(0),
  result: resultSchema,
  /** The host has ruled that the game does not count. */
  struck: z.literal(true).optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** While a window is `closing`, its time is up and the last games are being finished. */
export const WINDOW_PHASES = ['open', 'closing', 'closed'] as const;

/** In a window each entrant has a match of their own, and each game is a race of one in it. */
export function windowKey(entrant: number): string {
  return `window-${entrant}`;
}

export function isWindowKey(key: string | null | undefined): boolean {
  return key?.startsWith('window-') ?? false;
}
