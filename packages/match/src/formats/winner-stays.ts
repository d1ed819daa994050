import type { Duel, RoomEvent } from '../model/event';
import { type Draw, type DuelFixture, inOrder, sortBy, tally } from './fixture';

export function seatsKey(pair: number): string {
  return `seats-${pair + 1}`;
}

/** Each pair of seats is always due, and a match becomes a fixture of its own once it has a winner. */
export function winnerStays(event: RoomEvent): Draw {
  const fixtures = event.duels.map((result, index): DuelFixture => {
    const { key, players, wins } = result;
    return { kind: 'duel', key, stage: index + 1, players, bye: false, firstTo: Math.max(1, ...wins), result };
  });
  const due = event.seats.map((players, pair): DuelFixture => {
    const { firstTo } = event;
    return { kind: 'duel', key: seatsKey(pair), stage: pair + 1, players, bye: false, firstTo, result: null };
  });
  const rows = tally(event, [], fixtures).filter(({ wins, losses }) => wins + losses > 0);
  return { fixtures, due, standings: inOrder(sortBy(rows, ({ wins, losses }) => [wins, -losses])) };
}

/** One pair of seats has many matches, so each result gets a key of its own. */
export function withNextMatch(event: RoomEvent, duel: Duel): RoomEvent {
  const number = Number(event.duels.at(-1)?.key.replace(/\D/g, '') ?? 0) + 1;
  return { ...event, duels: [...event.duels, { ...duel, key: `match-${number}` }] };
}
