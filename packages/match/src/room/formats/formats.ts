import type { Duel, RoomEvent } from '../../protocol/event';
import { cupFixtures, cupStandings } from './cup';
import { type DuelFixture, type Fixture, inOrder, raceFixture, type Standing, sortBy, tally } from './fixture';
import { knockoutFixtures, knockoutStandings } from './knockout';
import { roundRobinFixtures, roundRobinStandings } from './round-robin';

/** All that follows from an event's entrants and results. */
export interface Schedule {
  /** The best first. Empty until a qualifier has been run. */
  seeds: number[];
  /** In the order in which they should be played. */
  fixtures: Fixture[];
  /** The best first. */
  standings: Standing[];
  finished: boolean;
}

/** An event is never changed in place, and the room asks for its schedule many times a second. */
const schedules = new WeakMap<RoomEvent, Schedule>();

export function scheduleOf(event: RoomEvent): Schedule {
  const schedule = schedules.get(event) ?? workOut(event);
  schedules.set(event, schedule);
  return schedule;
}

export function isPending(fixture: Fixture): boolean {
  return !fixture.result && !(fixture.kind === 'duel' && fixture.bye);
}

function workOut(event: RoomEvent): Schedule {
  const { plan, entrants } = event;
  const isSeeded = plan.format === 'knockout' || plan.format === 'round-robin';
  const qualifier = isSeeded && plan.seeding === 'qualifier' ? raceFixture(event, 'qualifier', 0) : null;
  // Whoever missed the qualifier is seeded after those who ran it.
  const ranked = [...new Set([...(qualifier?.players ?? []), ...entrants.map(({ id }) => id)])];
  const seeds = qualifier && !qualifier.result ? [] : ranked;
  const { fixtures, standings } = byFormat(event, seeds, ranked);
  const all = [...(qualifier ? [qualifier] : []), ...fixtures];
  const finished = event.ended || (plan.format !== 'winner-stays' && !all.some(isPending));
  return { seeds, fixtures: all, standings, finished };
}

function byFormat(event: RoomEvent, seeds: number[], ranked: number[]): Pick<Schedule, 'fixtures' | 'standings'> {
  const players = sortBy(event.entrants, ({ id }) => [-ranked.indexOf(id)]);
  const resultsOf = (fixtures: DuelFixture[]): Duel[] => fixtures.flatMap(({ result }) => result ?? []);
  switch (event.plan.format) {
    case 'winner-stays': {
      const rows = sortBy(tally(players, event.duels), ({ wins, losses }) => [wins, -losses]);
      const fixtures = event.duels.map((result, index): DuelFixture => {
        const { key, players, wins } = result;
        return { kind: 'duel', key, stage: index + 1, players, bye: false, firstTo: Math.max(1, ...wins), result };
      });
      return { fixtures, standings: inOrder(rows) };
    }
    case 'race': {
      const fixtures = cupFixtures(event);
      const races = fixtures.flatMap(({ result }) => result ?? []);
      return { fixtures, standings: cupStandings(tally(players, []), races) };
    }
    case 'knockout': {
      const fixtures = knockoutFixtures(event, seeds);
      return { fixtures, standings: knockoutStandings(tally(players, resultsOf(fixtures)), fixtures) };
    }
    case 'round-robin': {
      const fixtures = roundRobinFixtures(event, seeds);
      const duels = resultsOf(fixtures);
      return { fixtures, standings: roundRobinStandings(tally(players, duels), duels) };
    }
  }
}
