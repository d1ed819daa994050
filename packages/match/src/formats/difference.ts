// What a change does to an event, worked out from the fixtures and standings before and after it.
import type { RoomEvent } from '../model/event';
import { type Match, sameMembers, withoutFriendlies } from '../model/match';
import { placesOf } from './corrections';
import type { Fixture, Standing } from './fixture';
import { scheduleOf } from './formats';

export interface Difference {
  /** As they were: the fixtures whose results no longer count. */
  dropped: Fixture[];
  /** As they become: the fixtures with a result that they did not have. */
  decided: Fixture[];
  /** The open matches that do not go on. */
  calledOff: Match[];
  /** The rows of the table that change, as they become. */
  moved: Standing[];
}

/** The same text for two fixtures only if they have the same result. */
function outcomeOf({ key, result }: Fixture): string {
  if (!result) return '';
  if ('finishers' in result) return JSON.stringify([key, result.round, placesOf(result)]);
  return JSON.stringify([key, result.players.map((id, seat) => `${id}:${result.wins[seat]}`).sort(), result.winner]);
}

/** The fixtures of `event` whose results `other` lacks. */
export function resultsOnlyIn(event: RoomEvent, other: RoomEvent): Fixture[] {
  const known = new Set(scheduleOf(other).fixtures.map(outcomeOf));
  return scheduleOf(event).fixtures.filter((fixture) => fixture.result && !known.has(outcomeOf(fixture)));
}

/** The open matches that `event` does not call for. A race goes on whoever is entered in it. */
export function notDueIn(event: RoomEvent, matches: readonly Match[]): Match[] {
  const { due } = scheduleOf(event);
  const goesOn = ({ key, race, players }: Match): boolean =>
    due.some((fixture) => fixture.key === key && (race || sameMembers(fixture.players, players)));
  return withoutFriendlies(matches).filter((match) => !goesOn(match));
}

export function differenceOf(before: RoomEvent, after: RoomEvent, matches: readonly Match[]): Difference {
  const rows = new Set(scheduleOf(before).standings.map((row) => JSON.stringify(row)));
  return {
    dropped: resultsOnlyIn(before, after),
    decided: resultsOnlyIn(after, before),
    calledOff: notDueIn(after, matches).filter(({ players }) => !players.includes(null)),
    moved: scheduleOf(after).standings.filter((row) => !rows.has(JSON.stringify(row))),
  };
}
