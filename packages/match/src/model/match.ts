import { z } from 'zod';
import { countSchema, idSchema, listOf, seedSchema } from './game-schemas';
import { LIMITS } from './limits';
import { pairOf, seatSchema } from './seat';

/** Names a fixture and its match: `seats-2`, `qualifier`, `race-3`, `knockout-4-1` or `pair-7-12`. */
export const keySchema = z.string().max(40);
/** In a list of held matches, this key stands for every match. */
export const ALL_MATCHES = 'all';

/** How many of a match's rounds are remembered. Only draws can make a match longer than nine. */
export const MOST_ROUNDS = 30;

/** How one round of two ended, with the figures in the order of the match's players. */
const playedGameSchema = z.object({
  round: idSchema,
  /** `null` is a draw. */
  winner: seatSchema.nullable(),
  scores: pairOf(countSchema),
  lines: pairOf(countSchema),
});
export type PlayedGame = z.infer<typeof playedGameSchema>;
/** 1.1.0 stored a match's rounds without their figures. */
export const playedGamesSchema = listOf(playedGameSchema, MOST_ROUNDS).default([]);

/** A fixture that has been called: two who play rounds until one has enough wins, or any number who run one race. */
export const matchSchema = z.object({
  key: keySchema,
  race: z.boolean(),
  /** `null` is a free seat. */
  players: listOf(idSchema.nullable(), LIMITS.entrants),
  wins: pairOf(countSchema),
  /** The rounds that were drawn since the last that was won. */
  draws: countSchema,
  /** The rounds that got a verdict. */
  rounds: listOf(idSchema, MOST_ROUNDS),
  games: playedGamesSchema,
  /** The latest round's seed, if the host has typed one. */
  seed: seedSchema.nullable(),
  /** Whether a round is running. */
  playing: z.boolean(),
});
export type Match = z.infer<typeof matchSchema>;

interface Matches {
  matches: readonly Match[];
}

export function matchOf({ matches }: Matches, member: number | null): Match | undefined {
  return member === null ? undefined : matches.find(({ players }) => players.includes(member));
}

export function matchAt({ matches }: Matches, key: string | undefined): Match | undefined {
  return matches.find((match) => match.key === key);
}

export function hasFreeSeat({ players }: Match): boolean {
  return players.includes(null);
}

export function hasBegun(match: Match | undefined): boolean {
  return match !== undefined && (match.playing || match.wins.some(Boolean));
}

export function isHeld({ held }: { held: string[] }, key: string): boolean {
  return held.includes(key) || held.includes(ALL_MATCHES);
}

export function sameMembers(a: readonly (number | null)[], b: readonly (number | null)[]): boolean {
  return a.length === b.length && a.every((id) => b.includes(id)) && b.every((id) => a.includes(id));
}
