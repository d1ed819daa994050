import type { Race, RoomEvent } from '../model/event';
import { type Draw, dueAmong, inOrder, raceFixture, type Standing, sortBy, type Tally, tally } from './fixture';

export function cup(event: RoomEvent, seeds: readonly number[]): Draw {
  const stages = Array.from({ length: event.plan.races }, (_, index) => index + 1);
  const fixtures = stages.flatMap((stage) => raceFixture(event, `race-${stage}`, stage) ?? []);
  const races = fixtures.flatMap(({ result }) => result ?? []);
  return { fixtures, due: dueAmong(fixtures), standings: cupStandings(tally(event, seeds, []), races) };
}

/** A point for each racer who did no better, itself included. A game with no checked recording earns none. */
function pointsIn({ finishers }: Race, id: number): number {
  const finisher = finishers.find((each) => each.id === id);
  return finisher?.result ? finishers.length - finisher.place + 1 : 0;
}

/** By points; then by the latest race in which two differ; then by the order of entry. */
function cupStandings(rows: readonly Tally[], races: readonly Race[]): Standing[] {
  const pointsOf = (id: number): number[] => races.map((race) => pointsIn(race, id));
  const totals = rows.map((row) => ({
    ...row,
    points: pointsOf(row.id).reduce((sum, points) => sum + points, 0),
    wins: races.filter(({ finishers }) => finishers.some(({ id, place }) => id === row.id && place === 1)).length,
  }));
  return inOrder(sortBy(totals, ({ id, points }) => [points, ...pointsOf(id).reverse()]));
}
