// Changes to who is in a tournament, and in which order.
import type { Entrant, RoomEvent } from '../model/event';
import { LIMITS } from '../model/limits';
import { hasBegun, type Match, matchOf } from '../model/match';
import { isRecorded, withWalkover } from './corrections';
import { differenceOf } from './difference';
import { isPending } from './fixture';
import { scheduleOf } from './formats';
import { withDuel, withSuspended } from './result-log';
import { isQualifying } from './window';

/** `null` if the change would drop a result that was played or ruled, or call off a match that has begun. */
export function ifHarmless(before: RoomEvent, after: RoomEvent, matches: readonly Match[]): RoomEvent | null {
  const { dropped, calledOff } = differenceOf(before, after, matches);
  return dropped.some((fixture) => isRecorded(before, fixture)) || calledOff.some(hasBegun) ? null : after;
}

/** A latecomer is the last seed. One who had withdrawn gets its own seed back, which may open a finished event again. */
export function withLatecomer(event: RoomEvent, { id, name }: Entrant, matches: readonly Match[]): RoomEvent | null {
  const isKnown = event.entrants.some((entrant) => entrant.id === id);
  if (!isKnown && (event.entrants.length >= LIMITS.entrants || scheduleOf(event).finished)) return null;
  const entrants = isKnown ? event.entrants : [...event.entrants, { id, name }];
  const qualified = event.qualified && [...new Set([...event.qualified, id])];
  const after = { ...event, entrants, qualified, withdrawn: event.withdrawn.filter((each) => each !== id) };
  return scheduleOf(after).finished ? null : ifHarmless(event, after, matches);
}

/**
 * The entrant loses by walkover all that it has not played. It keeps a walkover of its own if it has no match left, or
 * has played since. Otherwise neither player was there for that match.
 */
export function withWithdrawal(event: RoomEvent, id: number, matches: readonly Match[]): RoomEvent {
  const open = matchOf({ matches }, id);
  const opponent = open?.wins.some(Boolean) && open.players.find((each) => each !== id);
  const decided = open && opponent ? withSuspended(withWalkover(event, open, opponent), [open]) : event;
  const own = scheduleOf(decided).fixtures.filter((each) => each.kind === 'duel' && each.players.includes(id));
  const lastPlayed = own.findLastIndex(({ result }) => result && result.ruling !== 'walkover');
  const kept = (own.some(isPending) ? own.slice(0, lastPlayed + 1) : own).flatMap((fixture) => {
    const isWon = fixture.kind === 'duel' && fixture.result?.winner === id && !isRecorded(decided, fixture);
    return (isWon && fixture.result) || [];
  });
  return { ...kept.reduce(withDuel, decided), withdrawn: [...event.withdrawn, id] };
}

export function moved<Item>(list: readonly Item[], from: number, to: number): Item[] {
  const items = [...list];
  if (from >= 0) items.splice(to, 0, ...items.splice(from, 1));
  return items;
}

/** `null` also if a qualifying race sets the seeds, or a window has yet to. */
export function withSeed(event: RoomEvent, id: number, to: number, matches: readonly Match[]): RoomEvent | null {
  if (scheduleOf(event).fixtures.some(({ kind }) => kind === 'race')) return null;
  if (isQualifying(event)) return null;
  const { qualified } = event;
  if (qualified)
    return ifHarmless(event, { ...event, qualified: moved(qualified, qualified.indexOf(id), to) }, matches);
  const from = event.entrants.findIndex((entrant) => entrant.id === id);
  return ifHarmless(event, { ...event, entrants: moved(event.entrants, from, to) }, matches);
}
