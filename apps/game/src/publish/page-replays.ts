import type { Fixture, KeptGame, RoomEvent } from '@longbar/match';
import { matchesIn } from '../events/names';

/** By `keyOf`. A match that 1.1.0 stored has its games' `scores` only in their replays. */
export type PageReplays = Map<string, { packed: string; scores: number[] }>;

export function keyOf({ round, racer }: KeptGame): string {
  return `${round} ${racer}`;
}

function gamesOf({ result }: Fixture): KeptGame[] {
  if (!result || 'rounds' in result) return result?.rounds.map((round) => ({ round })) ?? [];
  return result.finishers.flatMap(({ id, result: game }) => (game ? { round: result.round, racer: id } : []));
}

export function gamesOnPage(event: RoomEvent): KeptGame[] {
  const attempts = event.attempts.flatMap(({ round, player, struck }) => (struck ? [] : { round, racer: player }));
  return [...attempts, ...matchesIn(event).flatMap(gamesOf)];
}
