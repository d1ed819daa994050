// Each change gives a new event, so a screen can show the consequences before the host asks the room for the change.
import type { Duel, Entrant, Race, RoomEvent } from '../model/event';
import { LIMITS } from '../model/limits';
import { hasBegun, type Match } from '../model/match';
import { forSeats, type Pair } from '../model/seat';
import { type DuelFixture, type Fixture, isPending, type RaceFixture } from './fixture';
import { scheduleOf } from './formats';
import { withNextMatch } from './winner-stays';

export function sameMembers(a: readonly (number | null)[], b: readonly (number | null)[]): boolean {
  return a.length === b.length && a.every((id) => b.includes(id)) && b.every((id) => a.includes(id));
}

/** Drops the results of matches that the format no longer calls for. */
function pruned(event: RoomEvent): RoomEvent {
  const used = new Set(scheduleOf(event).fixtures.map(({ result }) => result));
  return event.duels.every((duel) => used.has(duel))
    ? event
    : { ...event, duels: event.duels.filter((duel) => used.has(duel)) };
}

function replaced<Result extends Duel | Race>(
  results: readonly Result[],
  key: string,
  result: Result | null,
): Result[] {
  const at = results.findIndex((each) => each.key === key);
  const added = result ? [result] : [];
  return at < 0 ? [...results, ...added] : [...results.slice(0, at), ...added, ...results.slice(at + 1)];
}

export function withRace(event: RoomEvent, race: Race): RoomEvent {
  return pruned({ ...event, races: replaced(event.races, race.key, race) });
}

export function withDuel(event: RoomEvent, duel: Duel): RoomEvent {
  if (event.plan.format === 'winner-stays') return withNextMatch(event, duel);
  return pruned({ ...event, duels: replaced(event.duels, duel.key, duel) });
}

function correctedDuel({ key, players, result, firstTo }: DuelFixture, winner: number): Duel {
  const ids = result?.players ?? (players as Pair<number>);
  const isPlayed = result?.wins.some(Boolean);
  const losersWins = Math.min(firstTo - 1, ...(result?.wins ?? [0]));
  const wins = forSeats((seat) => (isPlayed ? (ids[seat] === winner ? firstTo : losersWins) : 0));
  return { key, players: ids, wins, winner, rounds: result?.rounds ?? [], ruling: isPlayed ? 'corrected' : 'walkover' };
}

function correctedRace({ result }: RaceFixture, places: readonly number[]): Race | null {
  const resultOf = (id: number): Race['finishers'][number]['result'] =>
    result?.finishers.find((finisher) => finisher.id === id)?.result ?? null;
  const finishers = places.map((id, index) => ({ id, place: index + 1, result: resultOf(id) }));
  return result && { ...result, finishers, ruling: 'corrected' };
}

/**
 * The host's word on a match: its players in their places, or `null` to have it played again. Later results that
 * rested on the old one are dropped. A ruling that does not fit the match changes nothing.
 */
export function withRuling(event: RoomEvent, key: string, places: readonly number[] | null): RoomEvent {
  const fixture = scheduleOf(event).fixtures.find((each) => each.key === key);
  if (!fixture || (places ? !sameMembers(places, fixture.players) : !fixture.result)) return event;
  if (fixture.kind === 'race')
    return pruned({ ...event, races: replaced(event.races, key, places && correctedRace(fixture, places)) });
  const [winner = null] = places ?? [];
  if (winner === fixture.result?.winner) return event;
  const duel = winner === null ? null : correctedDuel(fixture, winner);
  return pruned({ ...event, duels: replaced(event.duels, key, duel) });
}

export interface Consequences {
  /** Results that would no longer count. */
  dropped: Fixture[];
  /** Matches that have begun, and would be called off. */
  calledOff: Fixture[];
}

/** What a change undoes, apart from the match `except`, which it is about. */
export function consequencesOf(
  before: RoomEvent,
  after: RoomEvent,
  matches: readonly Match[],
  except?: string,
): Consequences {
  const fixtures = scheduleOf(before).fixtures.filter(({ key }) => key !== except);
  const next = new Map(scheduleOf(after).fixtures.map((fixture) => [fixture.key, fixture]));
  const goesOn = ({ key, kind, players }: Fixture): boolean => {
    const fixture = next.get(key);
    return fixture !== undefined && isPending(fixture) && (kind === 'race' || sameMembers(fixture.players, players));
  };
  const wasDropped = ({ result }: Fixture): boolean =>
    before.duels.some((duel) => duel === result && !after.duels.includes(duel));
  return {
    dropped: fixtures.filter(wasDropped),
    calledOff: fixtures.filter(
      (each) => matches.some((match) => hasBegun(match) && match.key === each.key) && !goesOn(each),
    ),
  };
}

function ifHarmless(before: RoomEvent, changed: RoomEvent, matches: readonly Match[]): RoomEvent | null {
  const after = pruned(changed);
  const { dropped, calledOff } = consequencesOf(before, after, matches);
  return dropped.length + calledOff.length === 0 && !scheduleOf(before).finished ? after : null;
}

/** A latecomer is the last seed, and one who had withdrawn gets its own back. `null` if that would undo anything. */
export function withLatecomer(event: RoomEvent, player: Entrant, matches: readonly Match[]): RoomEvent | null {
  const isKnown = event.entrants.some(({ id }) => id === player.id);
  const entrants = isKnown ? event.entrants : [...event.entrants, { id: player.id, name: player.name }];
  if (entrants.length > LIMITS.entrants || (isKnown && !event.withdrawn.includes(player.id))) return null;
  return ifHarmless(
    event,
    { ...event, entrants, withdrawn: event.withdrawn.filter((id) => id !== player.id) },
    matches,
  );
}

export function moved<Item>(list: readonly Item[], from: number, to: number): Item[] {
  const items = [...list];
  if (from >= 0) items.splice(to, 0, ...items.splice(from, 1));
  return items;
}

/** `null` if that would undo anything, or if a qualifier sets the seeds. */
export function withSeed(event: RoomEvent, id: number, to: number, matches: readonly Match[]): RoomEvent | null {
  if (scheduleOf(event).fixtures.some(({ kind }) => kind === 'race')) return null;
  const from = event.entrants.findIndex((entrant) => entrant.id === id);
  return ifHarmless(event, { ...event, entrants: moved(event.entrants, from, to) }, matches);
}
