import { MODES, REGIONS } from '@longbar/engine';
import { z } from 'zod';
import { countSchema, idSchema, listOf, resultSchema } from './game-schemas';
import { LIMITS } from './limits';
import { keySchema, MOST_ROUNDS } from './match';
import { nameSchema } from './names';
import { type Options, planSchema, winsSchema } from './options';
import { pairOf } from './seat';

/** A room's id becomes part of a replay's file name. */
export const roomIdSchema = z.string().regex(/^[a-z\d][a-z\d-]{0,39}$/);

export const entrantSchema = z.object({ id: idSchema, name: nameSchema });
export type Entrant = z.infer<typeof entrantSchema>;

/** A match of two that has its winner. */
export const duelSchema = z.object({
  key: keySchema,
  players: pairOf(idSchema),
  wins: pairOf(countSchema),
  winner: idSchema,
  rounds: listOf(idSchema, MOST_ROUNDS),
  /** Why the match was not decided by its games. */
  ruling: z.enum(['walkover', 'corrected']).optional(),
});
export type Duel = z.infer<typeof duelSchema>;

/** `result` is `null` for a game with no recording that passed its check. */
const finisherSchema = z.object({ id: idSchema, place: idSchema, result: resultSchema.nullable() });

export const raceSchema = z.object({
  key: keySchema,
  round: idSchema,
  /** The best first. */
  finishers: listOf(finisherSchema, LIMITS.entrants),
  ruling: z.literal('corrected').optional(),
});
export type Race = z.infer<typeof raceSchema>;

/** Who entered, and the results so far. A format works out all else from it: brackets, tables and what is due. */
export const eventSchema = z.object({
  id: countSchema,
  plan: planSchema,
  mode: z.enum(MODES),
  region: z.enum(REGIONS),
  firstTo: winsSchema,
  /** By seed, unless a qualifier decides that. In winner stays: whoever has had a seat. */
  entrants: listOf(entrantSchema, LIMITS.results),
  /** Who sits in each pair of seats now. Only winner stays has seats, and an event that 1.1.0 stored lists none. */
  seats: listOf(pairOf(idSchema.nullable()), LIMITS.entrants / 2).default([]),
  /** Entrants who lose by walkover whatever they have not yet played. */
  withdrawn: listOf(idSchema, LIMITS.entrants),
  /** The oldest first. */
  duels: listOf(duelSchema, LIMITS.results),
  races: listOf(raceSchema, LIMITS.races),
  /** The host has ended the event, whatever was left to play. */
  ended: z.boolean(),
});
export type RoomEvent = z.infer<typeof eventSchema>;

/** An event of winner stays with no results. */
export function emptyEvent(id: number, { mode, region, firstTo, plan }: Options): RoomEvent {
  const results = { entrants: [], seats: [], withdrawn: [], duels: [], races: [], ended: false };
  return { id, plan: { ...plan, format: 'winner-stays' }, mode, region, firstTo, ...results };
}

export function entrantName({ entrants }: RoomEvent, id: number | null): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? '';
}
