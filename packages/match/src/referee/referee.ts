import { produce } from 'immer';
import type { Finding } from '../check';
import type { ClientMessage, ClientMessageOf, Refusal } from '../messages';
import { type Options, sameOptions } from '../options';
import { isBetweenGames, memberOf, type Room, roundOf, seatOf } from '../room';
import type { Seat } from '../seat';
import { type Arrival, admit, closeRoom, dismiss, dismissOverdue, drop, expel, setPin } from './door';
import { partOf, takeCheck, takeFinish, takeSnapshot } from './game';
import { pause, resume } from './pause';
import { abort, moveOn } from './round';
import { clearReadiness, giveUpPlace, restartSeries, wantSeat } from './seats';
import { connectionsOf, type Moment, type Output, type RefereeState, refuse, type Session, type Turn } from './state';

export type RefereeEvent =
  | ({ type: 'hello' } & Arrival)
  | { type: 'message'; connection: number; message: ClientMessage }
  /** The link is gone, and was last heard at `since`. */
  | { type: 'drop'; connection: number; since: number }
  /** The link broke one of the room's limits. */
  | { type: 'breach'; connection: number; reason: Refusal }
  | { type: 'checked'; round: number; seat: Seat; finding: Finding }
  | { type: 'time' }
  | { type: 'close' };

export interface Ruling {
  state: RefereeState;
  outputs: Output[];
}

/** The room after one event, and what must be done about it. Pure: `before` is left as it was. */
export function referee(before: RefereeState, event: RefereeEvent, moment: Moment): Ruling {
  const start: Turn = { state: before, outputs: [], ...moment };
  const { state, outputs } = produce(start, (draft) => {
    const turn = draft as Turn;
    handle(turn, event);
    if (!turn.state.closed) moveOn(turn);
  });
  if (state.room === before.room) return { state, outputs };
  const news: Output = { type: 'send', to: connectionsOf(state.sessions), message: { type: 'room', room: state.room } };
  return { state, outputs: [...outputs, news] };
}

function handle(turn: Turn, event: RefereeEvent): void {
  if (event.type === 'hello') admit(turn, event);
  else if (event.type === 'checked') takeCheck(turn, event.round, event.seat, event.finding);
  else if (event.type === 'time') dismissOverdue(turn);
  else if (event.type === 'close') closeRoom(turn);
  else {
    const { connection } = event;
    const session = turn.state.sessions.find(({ link }) => link.kind === 'open' && link.connection === connection);
    if (!session) {
      if (event.type === 'breach') refuse(turn, [connection], event.reason);
    } else if (event.type === 'drop') drop(turn, session, event.since);
    else if (event.type === 'breach') dismiss(turn, session, event.reason);
    else hear(turn, session, event.message);
  }
}

/** A message that its sender has no right to, or that is about another round, is ignored: honest ones cross in the post. */
function hear(turn: Turn, session: Session, message: ClientMessage): void {
  const { room } = turn.state;
  const { id } = session;
  if ('round' in message && message.round !== roundOf(room)?.id) return;
  const part = partOf(turn, id);
  switch (message.type) {
    case 'leave':
      dismiss(turn, session, 'removed');
      break;
    case 'ready':
      takeReady(room, id, message);
      break;
    case 'seat':
      (message.wanted ? wantSeat : giveUpPlace)(turn, id);
      break;
    case 'snapshot':
      if (part) takeSnapshot(turn, part, message.snapshot);
      break;
    case 'finish':
      if (part) takeFinish(turn, part, message);
      break;
    case 'pause':
      if (part) pause(turn, part);
      break;
    case 'resume':
      if (part) resume(turn, part.seat);
      break;
    default:
      if (room.host === id) obeyHost(turn, session, message);
  }
}

function takeReady(room: Room, id: number, { ready, options = room.options }: ClientMessageOf<'ready'>): void {
  const member = memberOf(room, id);
  if (!member || seatOf(room, id) === null || !isBetweenGames(room)) return;
  // The host knows of its own change before the room has told it.
  member.ready = ready && (id === room.host || sameOptions(options, room.options));
}

function obeyHost(turn: Turn, host: Session, message: ClientMessage): void {
  const { state } = turn;
  switch (message.type) {
    case 'options':
      changeOptions(state, message.options);
      break;
    case 'abort':
      abort(turn);
      break;
    case 'pin':
      if (message.pin !== state.pin) clearReadiness(state.room);
      setPin(state, message.pin);
      break;
    case 'browsers':
      // A host in a browser would shut itself out.
      state.room.browsers = message.allowed || host.inBrowser;
      break;
    case 'remove': {
      const session = state.sessions.find(({ id }) => id === message.member && id !== host.id);
      if (session) expel(turn, session, 'removed');
    }
  }
}

function changeOptions(state: RefereeState, options: Options): void {
  const { room } = state;
  if (!isBetweenGames(room) || sameOptions(options, room.options)) return;
  if (room.wins.some((wins) => wins >= options.firstTo)) restartSeries(state);
  if (options.seed !== room.options.seed) state.seriesSeed = null;
  room.options = options;
  clearReadiness(room);
}
