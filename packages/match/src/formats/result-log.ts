// Reads and extends an event's logs of results. A result whose match the format no longer calls for stays in the log,
// and counts again if the same players come to that match again.
import type { Duel, Race, RoomEvent, Unfinished } from '../model/event';
import { type Match, sameMembers } from '../model/match';
import { forSeats, type Pair } from '../model/seat';

const indexes = new WeakMap<readonly Duel[], Map<string, Duel[]>>();

/** The entries of each match of two, in the order of the matches' first entries. */
export function duelsByKey({ duels }: RoomEvent): Map<string, Duel[]> {
  const known = indexes.get(duels);
  if (known) return known;
  const index = new Map<string, Duel[]>();
  for (const duel of duels) index.set(duel.key, [...(index.get(duel.key) ?? []), duel]);
  indexes.set(duels, index);
  return index;
}

type About = Pick<Match, 'key' | 'players'>;

export function isSameMatch(a: About, b: About): boolean {
  return a.key === b.key && sameMembers(a.players, b.players);
}

/** The oldest first. */
export function duelEntries(event: RoomEvent, match: About): Duel[] {
  return (duelsByKey(event).get(match.key) ?? []).filter((duel) => isSameMatch(duel, match));
}

/** The oldest first. */
export function raceEntries({ races }: RoomEvent, key: string): Race[] {
  return races.filter((race) => race.key === key);
}

export function inForce<Entry extends Duel | Race>(entries: readonly Entry[]): Entry | null {
  const latest = entries.at(-1);
  return latest && latest.ruling !== 'struck' ? latest : null;
}

export function withRace(event: RoomEvent, race: Race): RoomEvent {
  return { ...event, races: [...event.races, race] };
}

export function withDuel(event: RoomEvent, duel: Duel): RoomEvent {
  return { ...event, duels: [...event.duels, duel] };
}

/** A walkover counts as the wins needed to nil, whatever was played before it. */
export function walkover(
  { key, players, rounds, games }: Omit<Unfinished, 'wins'>,
  winner: number | null,
  firstTo: number,
): Duel {
  const wins = forSeats((seat) => (players[seat] === winner ? firstTo : 0));
  return { key, players, wins, winner, rounds, games, ruling: 'walkover' };
}

/** Only for a match of two with both seats taken. */
export function unfinishedOf({ key, players, wins, rounds, games }: Match): Unfinished {
  return { key, players: players as Pair<number>, wins, rounds, games };
}

/** Keeps the games that were won in matches that are stopped. */
export function withSuspended(event: RoomEvent, stopped: readonly Match[]): RoomEvent {
  const begun = stopped.filter(({ wins }) => wins.some(Boolean)).map(unfinishedOf);
  const others = event.suspended.filter((earlier) => !begun.some((match) => isSameMatch(match, earlier)));
  return begun.length > 0 ? { ...event, suspended: [...others, ...begun] } : event;
}
