import { type Fixture, type KeptGame, type RoomEvent, sameMembers, type Unfinished } from '@longbar/match';
import { gamesOf, matchesIn } from '../events/names';

/** By `keyOf`. A match that 1.1.0 stored has its games' `scores` only in their replays. */
export type PageReplays = Map<string, { packed: string; scores: number[]; date: string }>;

export function keyOf({ round, racer }: KeptGame): string {
  return `${round} ${racer}`;
}

/** The games of a match that was stopped, as when its event was ended, and so has no result. */
export function stoppedSeries({ suspended }: RoomEvent, { key, players, result }: Fixture): Unfinished | undefined {
  return result ? undefined : suspended.findLast((each) => each.key === key && sameMembers(each.players, players));
}

export function gamesOnPage(event: RoomEvent): KeptGame[] {
  const attempts = event.attempts.flatMap(({ round, player, struck }) => (struck ? [] : { round, racer: player }));
  const stopped = matchesIn(event).flatMap((fixture) => stoppedSeries(event, fixture)?.rounds ?? []);
  return [...attempts, ...matchesIn(event).flatMap(gamesOf), ...stopped.map((round) => ({ round }))];
}
