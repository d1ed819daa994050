import type { KeptGame, RoomEvent } from '@longbar/match';
import { gamesOf, matchesIn } from '../events/names';

/** By `keyOf`. A match that 1.1.0 stored has its games' `scores` only in their replays. */
export type PageReplays = Map<string, { packed: string; scores: number[]; date: string }>;

export function keyOf({ round, racer }: KeptGame): string {
  return `${round} ${racer}`;
}

export function gamesOnPage(event: RoomEvent): KeptGame[] {
  const attempts = event.attempts.flatMap(({ round, player, struck }) => (struck ? [] : { round, racer: player }));
  return [...attempts, ...matchesIn(event).flatMap(gamesOf)];
}
