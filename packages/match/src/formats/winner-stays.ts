import type { Duel, RoomEvent } from '../model/event';
import { type Draw, type DuelFixture, firstBy, rankBy, resultFor, tally } from './fixture';
import { duelsByKey, withDuel } from './result-log';

export function seatsKey(pair: number): string {
  return `seats-${pair + 1}`;
}

/** Each pair of seats is always due, and a match becomes a fixture of its own once it has a winner. */
export function winnerStays(event: RoomEvent): Draw {
  const fixtures = [...duelsByKey(event).values()].map(([first], index): DuelFixture => {
    const { key, players, wins } = first as Duel;
    const firstTo = Math.max(1, ...wins);
    const result = resultFor(event, key, players, firstTo);
    return { kind: 'duel', key, stage: index + 1, players, bye: false, firstTo, result };
  });
  const due = event.seats.map((players, pair): DuelFixture => {
    const { firstTo } = event;
    return { kind: 'duel', key: seatsKey(pair), stage: pair + 1, players, bye: false, firstTo, result: null };
  });
  const rows = tally(event, [], fixtures).filter(({ wins, losses }) => wins + losses > 0);
  const standings = rankBy(rows, ({ wins, losses }) => [wins, -losses]);
  return { fixtures, due, standings, winners: firstBy(standings, 'wins') };
}

/** Adds the result of an open match. One pair of seats has many matches, so there each result gets a key of its own. */
export function withEndOfMatch(event: RoomEvent, duel: Duel): RoomEvent {
  if (event.plan.format !== 'winner-stays') return withDuel(event, duel);
  const number = Number([...duelsByKey(event).keys()].at(-1)?.replace(/\D/g, '') ?? 0) + 1;
  return withDuel(event, { ...duel, key: `match-${number}` });
}
