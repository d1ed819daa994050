import type { RoomEvent } from '../model/event';
import { forSeats, type Pair } from '../model/seat';
import { type Draw, type DuelFixture, dueAmong, resultFor, type Standing, sortBy, type Tally, tally } from './fixture';

export function knockout(event: RoomEvent, seeds: readonly number[]): Draw {
  const fixtures = knockoutFixtures(event, seeds);
  return { fixtures, due: dueAmong(fixtures), standings: knockoutStandings(tally(event, seeds, fixtures), fixtures) };
}

/** The seeds, from 0, down the first stage of a bracket: the best plays the last, and the best two can meet only in the final. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function winnerOf({ bye, players, result }: DuelFixture): number | null {
  return bye ? players[0] : (result?.winner ?? null);
}

/** Stage by stage, each from the top of the bracket. Until a qualifier has been run, `seeds` is empty and so is the bracket. */
function knockoutFixtures(event: RoomEvent, seeds: readonly number[]): DuelFixture[] {
  const count = event.entrants.length;
  const order = bracketOrder(2 ** Math.ceil(Math.log2(Math.max(2, count))));
  const fixtures: DuelFixture[] = [];
  let slots = order.map((seed) => seeds[seed] ?? null);
  for (let stage = 1; slots.length > 1; stage++) {
    const left = slots.length;
    const matches = Array.from({ length: left / 2 }, (_, index): DuelFixture => {
      const key = `knockout-${left}-${index + 1}`;
      const players = forSeats((seat) => slots[2 * index + seat] ?? null);
      const bye = stage === 1 && (order[2 * index + 1] ?? 0) >= count;
      const firstTo = left === 2 ? Math.max(event.firstTo, event.plan.finalFirstTo) : event.firstTo;
      const result = players.includes(null) ? null : resultFor(event, seeds, key, players as Pair<number>);
      return { kind: 'duel', key, stage, players, bye, firstTo, result };
    });
    fixtures.push(...matches);
    slots = matches.map(winnerOf);
  }
  return fixtures;
}

/** Players who go out in one stage share the place behind all who get further. Whoever is still in is first. */
function knockoutStandings(rows: readonly Tally[], fixtures: readonly DuelFixture[]): Standing[] {
  const placeOf = (id: number): number => {
    const lost = fixtures.find(({ players, result }) => result && result.winner !== id && players.includes(id));
    return 1 + fixtures.filter(({ stage }) => stage === lost?.stage).length;
  };
  return sortBy(
    rows.map((row) => ({ ...row, place: placeOf(row.id) })),
    ({ place }) => [-place],
  );
}
