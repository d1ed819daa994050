import type { Race, RoomEvent } from '../model/event';
import { type Draw, dueAmong, firstBy, raceFixture, rankBy, tally, tiebreaksIn } from './fixture';

/** Ranks by points, and then by the latest race in which two differ. */
export function cup(event: RoomEvent, seeds: readonly number[]): Draw {
  const stages = Array.from({ length: event.plan.races }, (_, index) => index + 1);
  const fixtures = stages.flatMap((stage) => raceFixture(event, `race-${stage}`, stage) ?? []);
  const races = fixtures.flatMap(({ result }) => result ?? []);
  const pointsOf = (id: number): number[] => races.map((race) => pointsIn(race, id));
  const totals = tally(event, seeds, []).map((row) => ({
    ...row,
    points: pointsOf(row.id).reduce((sum, points) => sum + points, 0),
    wins: races.filter((race) => winnersOfRace(race).includes(row.id)).length,
  }));
  const figures = ({ id, points }: (typeof totals)[number]): number[] => [points, ...pointsOf(id).reverse()];
  const standings = rankBy(totals, figures);
  const run = fixtures.filter(({ result }) => result).map(({ stage }) => stage);
  const tiebreaks = tiebreaksIn(standings, figures, (index, figure) => ({
    by: 'race',
    race: run.at(-index) ?? 0,
    figure,
  }));
  return { fixtures, due: dueAmong(fixtures), standings, winners: firstBy(standings, 'points'), tiebreaks };
}

/** A point for each racer who did no better, itself included. A last place in which no game was checked earns none. */
function pointsIn({ finishers }: Race, id: number): number {
  const own = finishers.find((each) => each.id === id);
  const earns = own && finishers.some(({ place, result }) => place > own.place || (place === own.place && result));
  return earns ? finishers.length - own.place + 1 : 0;
}

export function winnersOfRace(race: Race): number[] {
  return race.finishers.flatMap(({ id, place }) => (place === 1 && pointsIn(race, id) > 0 ? id : []));
}
