import { MODES, REGIONS } from '@longbar/engine';
import { z } from 'zod';
import { countSchema, idSchema, listOf, resultSchema } from './game-schemas';
import { LIMITS } from './limits';
import { keySchema, MOST_ROUNDS, playedGamesSchema } from './match';
import { nameSchema } from './names';
import { type Options, planSchema, winsSchema } from './options';
import { pairOf } from './seat';
import { attemptSchema, WINDOW_PHASES } from './window';

/** A room's id becomes part of a replay's file name. */
export const roomIdSchema = z.string().regex(/^[a-z\d][a-z\d-]{0,39}$/);

export const entrantSchema = z.object({ id: idSchema, name: nameSchema });
export type Entrant = z.infer<typeof entrantSchema>;

/** The host made this entry over an earlier state of its match, and may undo it. */
const ruledSchema = z.literal(true).optional();

/** A match of two that has begun and has no winner. */
const unfinishedSchema = z.object({
  key: keySchema,
  players: pairOf(idSchema),
  wins: pairOf(countSchema),
  rounds: listOf(idSchema, MOST_ROUNDS),
  games: playedGamesSchema,
});
export type Unfinished = z.infer<typeof unfinishedSchema>;

/** How a match of two ended. */
export const duelSchema = unfinishedSchema.extend({
  /** `null` if neither player was there. */
  winner: idSchema.nullable(),
  /** Why the match was not decided by its games. A match that is `struck` has no result. */
  ruling: z.enum(['walkover', 'corrected', 'struck']).optional(),
  ruled: ruledSchema,
});
export type Duel = z.infer<typeof duelSchema>;

/** `result` is `null` for a game with no recording that passed its check. */
const finisherSchema = z.object({ id: idSchema, place: idSchema, result: resultSchema.nullable() });

export const raceSchema = z.object({
  key: keySchema,
  round: idSchema,
  /** The best first. */
  finishers: listOf(finisherSchema, LIMITS.entrants),
  ruling: z.enum(['corrected', 'struck']).optional(),
  ruled: ruledSchema,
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
  /** Two logs, the oldest entry first. The latest entry of a match counts, and a ruling erases no earlier one. */
  duels: listOf(duelSchema, LIMITS.results),
  races: listOf(raceSchema, LIMITS.results),
  /** Matches that were stopped with games won. One that is called again goes on from there. */
  suspended: listOf(unfinishedSchema, LIMITS.results).default([]),
  /** The games of the qualifying window, the oldest first. */
  attempts: listOf(attemptSchema, LIMITS.results).default([]),
  windowPhase: z.enum(WINDOW_PHASES).default('open'),
  /** Who goes on from the window, by seed. `null` until the seeds are confirmed. */
  qualified: listOf(idSchema, LIMITS.entrants).nullable().default(null),
  /** The host has ended the event, whatever was left to play. */
  ended: z.boolean(),
});
export type RoomEvent = z.infer<typeof eventSchema>;

/** An event of winner stays with no results. */
export function emptyEvent(id: number, { mode, region, firstTo, plan }: Options): RoomEvent {
  const results = { entrants: [], seats: [], withdrawn: [], duels: [], races: [], suspended: [], ended: false };
  const window: Pick<RoomEvent, 'attempts' | 'windowPhase' | 'qualified'> = {
    attempts: [],
    windowPhase: 'open',
    qualified: null,
  };
  return { id, plan: { ...plan, format: 'winner-stays' }, mode, region, firstTo, ...results, ...window };
}

export function entrantName({ entrants }: RoomEvent, id: number | null): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? '';
}

/** How long an event's lists were at some time. */
const eventMarkSchema = z.object({
  id: countSchema,
  duels: countSchema,
  races: countSchema,
  withdrawn: countSchema,
  attempts: countSchema,
});
export type EventMark = z.infer<typeof eventMarkSchema>;

export function markOf({ id, duels, races, withdrawn, attempts }: RoomEvent): EventMark {
  return { id, duels: duels.length, races: races.length, withdrawn: withdrawn.length, attempts: attempts.length };
}

/** The host has its role only until the member whom it stands in `for` is back, and cannot change what was decided `before`. */
export const standInSchema = z.object({ for: entrantSchema, before: eventMarkSchema });
export type StandIn = z.infer<typeof standInSchema>;
