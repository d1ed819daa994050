// What the host does to run an event.
import type { OrganiserCommand } from '../protocol/messages';
import { ALL_MATCHES, seatsKey } from '../protocol/room-view';
import { findSeat, type Pair } from '../protocol/seat';
import { type MatchInPlay, moved, sameMembers, withLatecomer, withRuling, withSeed } from './formats/changes';
import { activeEntrants } from './formats/fixture';
import { scheduleOf } from './formats/formats';
import { enter, seatPair, withdraw } from './formats/winner-stays';
import { abortRound, clearReadiness, endMatch, giveUpPlace } from './match';
import { callOff, openMatch, pairingOf, startEvent } from './pairing';
import { startRound } from './starting';
import {
  type Draft,
  emptyEvent,
  eventOf,
  findMember,
  hasBegun,
  isEntrant,
  isRunning,
  type MemberState,
  matchAt,
  matchOf,
  plain,
  progressOf,
  type RoomState,
} from './state';

export function organise(draft: Draft, command: OrganiserCommand): void {
  const { state } = draft;
  const member = 'member' in command ? findMember(state, command.member) : undefined;
  if (command.type === 'event') ({ start: startEvent, end: endEvent, new: forgetEvent })[command.action](draft);
  else if (command.type === 'pair') pair(draft, command.players, command.match);
  else if (command.type === 'hold') hold(state, command.match, command.held);
  else if (command.type === 'start') start(draft, command.match);
  else if (command.type === 'result') rule(draft, command.match, command.places);
  else if (command.type === 'feature') state.featured = command.match;
  else if (!member || member.screen) return;
  else if (command.type === 'order') reorder(state, member, command.to);
  else if (command.type === 'handicap') {
    member.handicap = command.handicap;
    const match = matchOf(state, member.id);
    if (match && !match.race) clearReadiness(state, match);
  } else if (command.entered) admitLate(state, member);
  else giveUpPlace(state, member.id, false);
}

function matchesInPlay({ matches }: RoomState): MatchInPlay[] {
  return matches
    .filter(({ over }) => !over)
    .map((match) => ({ key: match.key, players: match.players.map(({ id }) => id), begun: hasBegun(match) }));
}

function endEvent({ state }: Draft): void {
  const event = eventOf(state);
  if (progressOf(state) !== 'gathering' && event.entrants.length > 0) state.event = { ...event, ended: true };
}

function forgetEvent({ state }: Draft): void {
  if (progressOf(state) !== 'finished') return;
  const event = eventOf(state);
  const entrants = event.plan.format === 'winner-stays' ? [] : activeEntrants(event);
  const queue = new Set([...entrants.filter((id) => findMember(state, id)), ...state.lineup.queue]);
  state.lineup.queue = [...queue];
  state.event = emptyEvent(++state.lastId, plain(state.options));
  Object.assign(state, { matches: [], held: [], featured: null, stopped: null, seriesEnd: undefined });
}

function reorder(state: RoomState, { id }: MemberState, to: number): void {
  const { queue } = plain(state.lineup);
  if (isEntrant(state, id)) state.event = withSeed(eventOf(state), id, to, matchesInPlay(state)) ?? eventOf(state);
  else state.lineup.queue = moved(queue, queue.indexOf(id), to);
}

function admitLate(state: RoomState, member: MemberState): void {
  const isRunningEvent = progressOf(state) === 'running';
  const event = isRunningEvent && withLatecomer(eventOf(state), member, matchesInPlay(state));
  if (!isRunningEvent) state.lineup = enter(plain(state.lineup), member.id);
  if (!event) return;
  state.event = event;
  state.lineup = withdraw(plain(state.lineup), member.id);
}

/** No match that has begun is broken up for it. */
function pair(draft: Draft, players: Pair<number>, key: string | undefined): void {
  const { state } = draft;
  const isFree = (id: number): boolean => findMember(state, id)?.screen === false && !hasBegun(matchOf(state, id));
  if (players[0] === players[1] || !players.every(isFree)) return;
  if (progressOf(state) === 'open') {
    const lineup = plain(state.lineup);
    const seats = lineup.pairs.findIndex(
      (_, index) => (key ?? seatsKey(index)) === seatsKey(index) && !hasBegun(matchAt(state, seatsKey(index))),
    );
    if (seats >= 0) state.lineup = seatPair(lineup, seats, players);
    return;
  }
  const pairing = scheduleOf(eventOf(state))
    .fixtures.map(pairingOf)
    .find((each) => each && !each.race && sameMembers(each.players, players));
  if (!pairing || matchAt(state, pairing.key) || progressOf(state) !== 'running') return;
  for (const match of players.map((id) => matchOf(state, id))) if (match) callOff(draft, match);
  openMatch(draft, pairing);
}

function hold(state: RoomState, key: string, held: boolean): void {
  const isKnown = (each: string): boolean =>
    each === ALL_MATCHES ||
    state.lineup.pairs.some((_, index) => seatsKey(index) === each) ||
    scheduleOf(eventOf(state)).fixtures.some((fixture) => fixture.key === each && !fixture.result);
  state.held = [...state.held.filter((each) => each !== key), ...(held ? [key] : [])].filter(isKnown);
}

function start(draft: Draft, key: string): void {
  const match = matchAt(draft.state, key);
  if (!match || isRunning(match)) return;
  hold(draft.state, key, false);
  startRound(draft, match);
}

/** A walkover in a match that is open keeps the games that were won in it. */
function rule(draft: Draft, key: string, places: readonly number[] | null): void {
  const { state } = draft;
  const match = matchAt(state, key);
  if (!match) state.event = withRuling(eventOf(state), key, places);
  else if (
    !match.race &&
    places &&
    sameMembers(
      places,
      match.players.map(({ id }) => id),
    )
  ) {
    abortRound(draft, match);
    endMatch(
      state,
      match,
      findSeat((seat) => match.players[seat].id === places[0]),
    );
  }
}
