import { produce } from 'immer';
import type { ClientMessage, ClientMessageOf, Refusal } from '../protocol/messages';
import { keepingSeries, type Options, sameOptions } from '../protocol/options';
import { type Forfeit, mayRelease } from '../protocol/room-view';
import type { Seat } from '../protocol/seat';
import { type Arrival, admit, closeRoom, dismiss, dismissOverdue, expel, passHostOn, setAway } from './admission';
import { enter } from './formats/winner-stays';
import { abortRound, clearReadiness, giveUpPlace, runMatches } from './match';
import { interrupt, pause, resume, takeFinish } from './round';
import {
  type Draft,
  findMember,
  isRunning,
  type MatchState,
  type MemberState,
  type Moment,
  matchOf,
  type Output,
  type RoomState,
  type RoundState,
  seatIn,
} from './state';
import { viewOf } from './view';

/** What a member says to the room itself. Snapshots and acknowledgements stop at the server. */
type Command = Exclude<ClientMessage, { type: 'hello' | 'ack' | 'snapshot' | 'history' }>;

export type RoomEvent =
  | ({ type: 'hello' } & Arrival)
  | { type: 'command'; member: number; command: Command }
  /** The member's link is gone, and was last heard at `since`. */
  | { type: 'drop'; member: number; since: number }
  /** The member's link broke one of the room's limits. */
  | { type: 'breach'; member: number; reason: Refusal }
  | { type: 'checked'; round: number; seat: Seat; fault: Forfeit | null }
  /** Time has passed, or snapshots have decided a round. */
  | { type: 'time' }
  | { type: 'close' };

/** The room after one event, and what the server must do about it. Pure: `before` is left as it was. */
export function reduce(before: RoomState, event: RoomEvent, moment: Moment): { state: RoomState; outputs: Output[] } {
  const outputs: Output[] = [];
  const state = produce(before, (changing) => {
    const draft = { ...moment, state: changing, outputs };
    handle(draft, event);
    if (!changing.closed) runMatches(draft);
  });
  return { state, outputs };
}

function runningMatch(state: RoomState, round: number): (MatchState & { round: RoundState }) | undefined {
  return state.matches.filter(isRunning).find((match) => match.round.phase.round.id === round);
}

function handle(draft: Draft, event: RoomEvent): void {
  const { state } = draft;
  if (event.type === 'hello') admit(draft, event);
  else if (event.type === 'time') dismissOverdue(draft);
  else if (event.type === 'close') closeRoom(draft);
  else if (event.type === 'checked') {
    const player = runningMatch(state, event.round)?.round.players[event.seat];
    if (player) Object.assign(player, { recording: 'checked', forfeit: event.fault ?? player.forfeit });
  } else {
    const member = findMember(state, event.member);
    if (!member) return;
    if (event.type === 'drop') {
      member.droppedAt = event.since;
      setAway(member, event.since);
    } else if (event.type === 'breach') dismiss(draft, member, event.reason);
    else obey(draft, member, event.command);
  }
}

/** A command that is out of place is ignored, not refused: an honest client may have sent it just before the room changed. */
function obey(draft: Draft, member: MemberState, command: Command): void {
  const { state } = draft;
  if ('round' in command) obeyForRound(draft, member, command);
  else if (command.type === 'leave') dismiss(draft, member, 'removed');
  else if (command.type === 'ready') takeReady(state, member, command);
  else if (command.type === 'seat' && command.wanted) state.lineup = enter(state.lineup, member.id);
  else if (command.type === 'seat') giveUpPlace(state, member.id, true);
  else if (command.type === 'away') setAway(member, command.away ? draft.now : null);
  else if (command.type === 'release') release(state, member, command.member);
  else if (command.type === 'host') handOver(state, member, findMember(state, command.member));
  else if (state.host === member.id) obeyHost(draft, member, command);
}

function obeyForRound(draft: Draft, { id }: MemberState, command: Extract<Command, { round: number }>): void {
  const match = runningMatch(draft.state, command.round);
  if (!match) return;
  if (command.type === 'abort' && draft.state.host === id) abortRound(draft.state, match);
  const seat = seatIn(match, id);
  if (seat === null) return;
  if (command.type === 'finish') takeFinish(draft, match.round, seat, command);
  else if (command.type === 'pause') pause(draft, match.round, seat);
  else if (command.type === 'interrupt') interrupt(draft, match.round, seat);
  else if (command.type === 'resume') resume(draft, match.round, seat);
}

function release(state: RoomState, asker: MemberState, player: number): void {
  if (!mayRelease(viewOf(state, asker.id), asker.id, player)) return;
  giveUpPlace(state, player, false);
  if (state.host === player) passHostOn(state);
}

/** The owner may also take the role back. */
function handOver(state: RoomState, { id }: MemberState, heir: MemberState | undefined): void {
  if (heir && !heir.cpu && (id === state.host || id === state.owner)) state.host = heir.id;
}

function takeReady(state: RoomState, member: MemberState, command: ClientMessageOf<'ready'>): void {
  if (!state.lineup.seats.includes(member.id) || isRunning(matchOf(state, member.id))) return;
  // The host knows of its own change before the room has told it.
  const agrees = member.id === state.host || sameOptions(command.options ?? state.options, state.options);
  member.ready = command.ready && agrees && member.awaySince === null;
}

function obeyHost(draft: Draft, host: MemberState, command: Command): void {
  const { state } = draft;
  switch (command.type) {
    case 'options':
      changeOptions(state, command.options);
      break;
    case 'pin':
      if (command.pin !== state.pin) clearReadiness(state);
      state.pin = command.pin;
      break;
    case 'browsers':
      // A host in a browser would shut itself out.
      state.browsers = command.allowed || host.inBrowser;
      break;
    case 'remove': {
      const member = findMember(state, command.member);
      if (member && member !== host && member.id !== state.owner) expel(draft, member, 'removed');
    }
  }
}

function changeOptions(state: RoomState, wanted: Options): void {
  const wins = state.matches.flatMap((match) => (match.over ? [] : match.wins));
  const options = keepingSeries(wanted, wins);
  if (state.matches.some(isRunning) || sameOptions(options, state.options)) return;
  if (options.seed !== state.options.seed) for (const match of state.matches) match.seed = null;
  state.options = options;
  clearReadiness(state);
}
