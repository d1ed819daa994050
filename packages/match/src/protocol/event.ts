import { MODES, REGIONS } from '@longbar/engine';
import { z } from 'zod';
import { countSchema, listOf, resultSchema } from './game-schemas';
import { LIMITS } from './limits';
import { planSchema, winsSchema } from './options';
import { idSchema, keySchema, playerSchema } from './room-view';
import { pairOf } from './seat';

/** How many of a match's rounds are remembered. Only draws can make it longer than nine. */
export const MOST_ROUNDS = 30;

/** A match of two that has its winner. */
const duelSchema = z.object({
  key: keySchema,
  players: pairOf(idSchema),
  wins: pairOf(countSchema),
  winner: idSchema,
  rounds: listOf(idSchema, MOST_ROUNDS),
  /** Why it was not decided by its games. */
  ruling: z.enum(['walkover', 'corrected']).optional(),
});
export type Duel = z.infer<typeof duelSchema>;

/** `result` is `null` for a game with no recording that passed its check. */
const finisherSchema = z.object({ id: idSchema, place: idSchema, result: resultSchema.nullable() });

const raceSchema = z.object({
  key: keySchema,
  round: idSchema,
  /** The best first. */
  finishers: listOf(finisherSchema, LIMITS.entrants),
  ruling: z.literal('corrected').optional(),
});
export type Race = z.infer<typeof raceSchema>;

/** Who entered, and the results so far. A format works out all else from it: brackets, tables and what is due. */
export const eventSchema = z.object({
  /** Never used twice in a room. */
  id: countSchema,
  plan: planSchema,
  mode: z.enum(MODES),
  region: z.enum(REGIONS),
  firstTo: winsSchema,
  /** By seed, unless a qualifier decides that. In winner stays: whoever has a result. */
  entrants: listOf(playerSchema, 2 * LIMITS.results),
  /** They lose by walkover whatever they have not yet played. */
  withdrawn: listOf(idSchema, LIMITS.entrants),
  /** The oldest first. */
  duels: listOf(duelSchema, LIMITS.results),
  races: listOf(raceSchema, LIMITS.races),
  /** The host has ended it, whatever was left to play. */
  ended: z.boolean(),
});
export type RoomEvent = z.infer<typeof eventSchema>;

export function entrantName({ entrants }: RoomEvent, id: number | null): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? '';
}
