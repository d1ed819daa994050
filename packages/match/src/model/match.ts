import { z } from 'zod';
import { countSchema, idSchema, levelSchema, listOf, seedSchema } from './game-schemas';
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
  /** The start level that a player last chose, where players choose it. */
  picked: z.object({ by: idSchema, level: levelSchema }).optional(),
  /** Whether a round is running. */
  playing: z.boolean(),
});
export type Match = z.infer<typeof matchSchema>;

export function newMatch(key: string, players: Match['players'], race = false): Match {
  return { key, race, players, wins: [0, 0], draws: 0, rounds: [], games: [], seed: null, playing: false };
}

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

const FRIENDLY = 'friendly-';

export function friendlyKey(number: number): string {
  return `${FRIENDLY}${number}`;
}

/** A friendly is played beside an event by two who have no match left in it, and counts for nothing there. */
export function isFriendly(key: string | null | undefined): boolean {
  return key?.startsWith(FRIENDLY) ?? false;
}

export function withoutFriendlies<Open extends { key: string }>(matches: readonly Open[]): Open[] {
  return matches.filter(({ key }) => !isFriendly(key));
}

export function isHeld({ held }: { held: string[] }, key: string): boolean {
  return held.includes(key) || (held.includes(ALL_MATCHES) && !isFriendly(key));
}

export function sameMembers(a: readonly (number | null)[], b: readonly (number | null)[]): boolean {
  return a.length === b.length && a.every((id) => b.includes(id)) && b.every((id) => a.includes(id));
}
