// The host's word on one match. Each function gives `null` if the word does not fit the match.
import type { Duel, Race, RoomEvent } from '../model/event';
import { type Match, sameMembers } from '../model/match';
import { forSeats, type Pair } from '../model/seat';
import { activeEntrants, type DuelFixture, type Fixture, type RaceFixture } from './fixture';
import { scheduleOf } from './formats';
import { duelEntries, inForce, raceEntries, unfinishedOf, walkover, withDuel, withRace } from './result-log';
import { withEndOfMatch } from './winner-stays';

/** For each place, the best first, those who share it. */
export type Places = readonly (readonly number[])[];

function entriesOf(event: RoomEvent, fixture: Fixture): (Duel | Race)[] {
  return fixture.kind === 'race' ? raceEntries(event, fixture.key) : duelEntries(event, fixture);
}

/** Whether a fixture's result was played or ruled, and does not merely follow from a withdrawal. */
export function isRecorded(event: RoomEvent, fixture: Fixture): boolean {
  return inForce(entriesOf(event, fixture)) !== null;
}

/** The wins that take an open match. */
export function winsNeeded(event: RoomEvent, key: string): number {
  const fixture = scheduleOf(event).due.find((each) => each.key === key);
  return fixture?.kind === 'duel' ? fixture.firstTo : 1;
}

/** Gives an open match of two to one of its players. */
export function withWalkover(event: RoomEvent, match: Match, winner: number): RoomEvent {
  return withEndOfMatch(event, walkover(unfinishedOf(match), winner, winsNeeded(event, match.key)));
}

export function placesOf({ finishers }: Race): number[][] {
  const places = [...new Set(finishers.map(({ place }) => place))];
  return places.map((place) => finishers.flatMap((each) => (each.place === place ? each.id : [])));
}

function samePlaces(a: Places, b: Places): boolean {
  return a.length === b.length && a.every((sharing, index) => sameMembers(sharing, b[index] ?? []));
}

/** A correction that comes back to the result as it was played is that result again, and no correction. */
function correctRace(event: RoomEvent, { key, result }: RaceFixture, places: Places): RoomEvent | null {
  if (!result) return null;
  if (samePlaces(placesOf(result), places)) return event;
  const original = raceEntries(event, key).findLast(({ ruled }) => !ruled) ?? result;
  if (samePlaces(placesOf(original), places)) return withRace(event, { ...original, ruled: true });
  const finishers = places.flatMap((sharing, index) => {
    const place = 1 + places.slice(0, index).flat().length;
    return original.finishers.filter(({ id }) => sharing.includes(id)).map((each) => ({ ...each, place }));
  });
  return withRace(event, { ...original, finishers, ruling: 'corrected', ruled: true });
}

function correctDuel(event: RoomEvent, fixture: DuelFixture, winner: number, open?: Match): RoomEvent {
  const { key, result, firstTo } = fixture;
  if (result?.winner === winner) return event;
  if (!result || result.ruling === 'walkover') {
    // The figures of the games that were played are in the order of that match's own seats.
    const { players, rounds, games } = open ?? result ?? { players: fixture.players, rounds: [], games: [] };
    const match = { key, players: players as Pair<number>, rounds, games };
    return withDuel(event, { ...walkover(match, winner, firstTo), ruled: true });
  }
  const original = duelEntries(event, fixture).findLast(({ ruled }) => !ruled) ?? result;
  const losersWins = Math.min(firstTo - 1, ...original.wins);
  const wins = forSeats((seat) => (original.players[seat] === winner ? firstTo : losersWins));
  const corrected: Duel = original.winner === winner ? original : { ...original, wins, winner, ruling: 'corrected' };
  return withDuel(event, { ...corrected, ruled: true });
}

function struck(event: RoomEvent, fixture: Fixture): RoomEvent | null {
  const mark = { ruling: 'struck', ruled: true } as const;
  if (!fixture.result || !isRecorded(event, fixture)) return null;
  if (fixture.kind === 'duel') return withDuel(event, { ...fixture.result, ...mark });
  // With too few left to run the race again, its result would be gone for good.
  return activeEntrants(event).length < 2 ? null : withRace(event, { ...fixture.result, ...mark });
}

/** With no `places`, the result is struck, and in a tournament the match is played again. */
export function withPlaces(event: RoomEvent, key: string, places: Places | null, open?: Match): RoomEvent | null {
  const fixture = scheduleOf(event).fixtures.find((each) => each.key === key);
  if (!places) return fixture ? struck(event, fixture) : null;
  const [winner] = places[0] ?? [];
  const players = (fixture ?? open)?.players ?? [];
  if (winner === undefined || places.some(({ length }) => length === 0) || !sameMembers(places.flat(), players))
    return null;
  if (fixture?.kind === 'race') return correctRace(event, fixture, places);
  if (places.length !== 2) return null;
  return fixture ? correctDuel(event, fixture, winner, open) : withWalkover(event, open as Match, winner);
}

export function withoutLastRuling(event: RoomEvent, key: string): RoomEvent | null {
  const fixture = scheduleOf(event).fixtures.find((each) => each.key === key);
  const latest = fixture && entriesOf(event, fixture).at(-1);
  if (!latest?.ruled) return null;
  return 'finishers' in latest
    ? { ...event, races: event.races.filter((race) => race !== latest) }
    : { ...event, duels: event.duels.filter((duel) => duel !== latest) };
}
