import type { RoomEvent } from '../model/event';
import type { Pair } from '../model/seat';
import { type Draw, type DuelFixture, dueAmong, firstBy, rankBy, resultFor, tally, tiebreaksIn } from './fixture';
import { inForce, raceEntries } from './result-log';
import { rankWindow } from './window';

/** Ranks by matches won; then by matches won among those who are tied; then by game difference, games won and the qualifier. */
export function roundRobin(event: RoomEvent, seeds: readonly number[]): Draw {
  const fixtures = roundRobinFixtures(event, seeds);
  const rows = tally(event, seeds, fixtures);
  const winsOf = new Map(rows.map(({ id, wins }) => [id, wins]));
  const amongTied = fixtures
    .flatMap(({ result }) => result ?? [])
    .filter(({ players: [first, second] }) => winsOf.get(first) === winsOf.get(second));
  const qualified = inForce(raceEntries(event, 'qualifier'))?.finishers ?? rankWindow(event);
  const figures = ({ id, wins, gamesWon, gamesLost }: (typeof rows)[number]): number[] => [
    wins,
    amongTied.filter(({ winner }) => winner === id).length,
    gamesWon - gamesLost,
    gamesWon,
    -(qualified.find((finisher) => finisher.id === id)?.place ?? qualified.length + 1),
  ];
  const standings = rankBy(rows, figures);
  const tiebreaks = tiebreaksIn(standings, figures, (index, figure) => {
    const by = (['among-tied', 'game-difference', 'games-won'] as const)[index - 1];
    return by ? { by, figure } : { by: 'qualifier', figure: -figure };
  });
  return { fixtures, due: dueAmong(fixtures), standings, winners: firstBy(standings, 'wins'), tiebreaks };
}

/** By the circle method: the top seed stays put while the others move round, and the best two meet in the last stage. */
function roundRobinFixtures(event: RoomEvent, seeds: readonly number[]): DuelFixture[] {
  const size = seeds.length + (seeds.length % 2);
  const fixtures: DuelFixture[] = [];
  for (let stage = 1; stage < size; stage++) {
    const seedAt = (place: number): number => (place === 0 ? 0 : 1 + ((place - stage + size - 1) % (size - 1)));
    for (let place = 0; place < size / 2; place++) {
      const [first, second] = [seedAt(place), seedAt(size - 1 - place)].sort((a, b) => a - b).map((at) => seeds[at]);
      if (first === undefined || second === undefined) continue;
      const players: Pair<number> = [first, second];
      // The key does not depend on the stage, which a latecomer changes.
      const key = `pair-${Math.min(...players)}-${Math.max(...players)}`;
      const result = resultFor(event, key, players, event.firstTo);
      fixtures.push({ kind: 'duel', key, stage, players, bye: false, firstTo: event.firstTo, result });
    }
  }
  return fixtures;
}
