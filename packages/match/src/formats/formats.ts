import type { Race, RoomEvent } from '../model/event';
import type { Format } from '../model/options';
import { cup } from './cup';
import { doubleElimination } from './double-elimination';
import { type Draw, dueAmong, type FormatRules, raceFixture } from './fixture';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';
import { afterWindow, hasWindow, isQualifying, isSeeded, qualifier, windowFixtures } from './window';
import { winnerStays } from './winner-stays';

/** An `endless` format is finished only when the host ends it. */
const FORMAT_RULES: Record<Format, { draw: FormatRules; endless?: true }> = {
  'winner-stays': { draw: winnerStays, endless: true },
  party: { draw: cup },
  race: { draw: cup },
  knockout: { draw: knockout },
  'double-elimination': { draw: doubleElimination },
  'round-robin': { draw: roundRobin },
  qualifier: { draw: qualifier },
};

/** All that follows from an event's entrants and results. */
export interface Schedule extends Draw {
  /** Empty until the event is finished. */
  winners: Draw['winners'];
  /** The best first. Empty until a qualifier has been run, and after a window only those who go on. */
  seeds: number[];
  finished: boolean;
}

/** An event is never changed in place, and the room asks for its schedule many times a second. */
const schedules = new WeakMap<RoomEvent, Schedule>();

export function scheduleOf(event: RoomEvent): Schedule {
  const schedule = schedules.get(event) ?? workOut(event);
  schedules.set(event, schedule);
  return schedule;
}

function workOut(event: RoomEvent): Schedule {
  const { plan, entrants } = event;
  const { draw, endless } = FORMAT_RULES[plan.format];
  const seeded = isSeeded(plan.format);
  const race = seeded && plan.seeding === 'qualifier' ? raceFixture(event, 'qualifier', 0) : null;
  // Whoever missed the qualifier is seeded after those who ran it.
  const ranked = [...new Set([...(race?.players ?? []), ...entrants.map(({ id }) => id)])];
  const seeds = hasWindow(plan) ? (event.qualified ?? []) : race && !race.result ? [] : ranked;
  const { fixtures, due, standings, winners, tiebreaks } =
    seeded && hasWindow(plan) ? afterWindow(event, draw) : draw(event, seeds);
  const first = race ? [race] : [];
  const allDue = event.ended ? [] : [...windowFixtures(event), ...dueAmong(first), ...due];
  const finished = event.ended || (!endless && allDue.length === 0 && !isQualifying(event));
  return {
    seeds,
    fixtures: [...first, ...fixtures],
    due: allDue,
    standings,
    tiebreaks,
    winners: finished ? winners : [],
    finished,
  };
}

/** Whether any match has been decided, or has had a game won before it was stopped, or a window has a game. */
export function hasResults({ duels, races, suspended, attempts }: RoomEvent): boolean {
  return duels.length + races.length + suspended.length + attempts.length > 0;
}

/** The result that counts for the race that was run in a round, if any does. */
export function raceOf(event: RoomEvent, round: number): Race | undefined {
  const races = scheduleOf(event).fixtures.flatMap((fixture) => (fixture.kind === 'race' && fixture.result) || []);
  return races.find((race) => race.round === round);
}
