import { LIMITS, WAITS } from '../limits';
import type { Hello, Refusal } from '../messages';
import { distinctName } from '../names';
import { memberOf, seatOf } from '../room';
import { catchUp, forfeitByLeaving, isPlaying } from './game';
import { abort } from './round';
import { giveUpPlace, restartSeries, wantSeat } from './seats';
import { connectionsOf, type RefereeState, refuse, type Session, send, type Turn } from './state';

export interface Arrival {
  connection: number;
  /** Where it comes from, for slowing down guesses at the PIN. */
  address: string;
  inBrowser: boolean;
  /** Fresh and unguessable; it becomes the token. */
  secret: string;
  hello: Hello;
}

const REMEMBERED_ADDRESSES = 256;

export function admit(turn: Turn, arrival: Arrival): void {
  const { state } = turn;
  const { connection, hello } = arrival;
  const hasKey = state.key !== null && hello.key === state.key;
  if (state.closed) refuse(turn, [connection], 'closed');
  else if (hello.token !== undefined) readmit(turn, connection, hello.token);
  else if (arrival.inBrowser && !state.room.browsers) refuse(turn, [connection], 'no-browsers');
  else if (state.room.members.length >= 2 + LIMITS.spectators) refuse(turn, [connection], 'full');
  else if (hasKey || passesPin(turn, arrival)) enrol(turn, arrival, hasKey);
}

function passesPin(turn: Turn, { connection, address, hello }: Arrival): boolean {
  const { state, now } = turn;
  if (state.pin === null) return true;
  const earlier = state.wrongPins.find((entry) => entry.address === address);
  if (hello.pin === undefined) {
    refuse(turn, [connection], 'pin-needed');
    return false;
  }
  if (earlier && now < earlier.until) {
    refuse(turn, [connection], 'wait-for-pin', { seconds: Math.ceil((earlier.until - now) / 1000) });
    return false;
  }
  state.wrongPins = state.wrongPins.filter((entry) => entry !== earlier).slice(-REMEMBERED_ADDRESSES);
  if (hello.pin === state.pin) return true;
  const count = (earlier?.count ?? 0) + 1;
  // One slip of the finger costs nothing; after it, each wait is twice the last.
  const wait = count === 1 ? 0 : Math.min(WAITS.longestPinDelay, 500 * 2 ** count);
  state.wrongPins.push({ address, count, until: now + wait });
  refuse(turn, [connection], 'wrong-pin');
  return false;
}

function enrol(turn: Turn, { connection, inBrowser, secret, hello }: Arrival, hasKey: boolean): void {
  const { state } = turn;
  const { room } = state;
  const id = ++state.lastId;
  const taken = room.members.map((member) => member.name);
  const cpu = hello.cpu ?? false;
  room.members.push({ id, name: distinctName(hello.name, taken), connected: true, ready: false, cpu });
  if (!cpu && (hasKey || state.key === null)) room.host ??= id;
  if (room.seats.includes(null)) wantSeat(turn, id);
  const session: Session = { id, token: `${state.name}.${secret}`, inBrowser, link: { kind: 'open', connection } };
  state.sessions.push(session);
  welcome(turn, session);
}

function readmit(turn: Turn, connection: number, token: string): void {
  const { state } = turn;
  const session = state.sessions.find((candidate) => candidate.token === token);
  const member = memberOf(state.room, session?.id ?? null);
  if (!session || !member) {
    refuse(turn, [connection], token.startsWith(`${state.name}.`) ? 'expired' : 'closed');
    return;
  }
  // A hello that the client gave up on can arrive after the one that it sent instead.
  if (session.link.kind === 'open' && session.link.connection > connection) {
    refuse(turn, [connection], 'replaced');
    return;
  }
  refuse(turn, connectionsOf([session]), 'replaced');
  session.link = { kind: 'open', connection };
  member.connected = true;
  welcome(turn, session);
}

function welcome(turn: Turn, session: Session): void {
  const { id, token, lastResult } = session;
  catchUp(turn, session, () =>
    send(turn, connectionsOf([session]), { type: 'welcome', id, token, room: turn.state.room, lastResult }),
  );
}

/** The member keeps its place until `dismissOverdue` takes it. */
export function drop(turn: Turn, session: Session, since: number): void {
  session.link = { kind: 'dropped', since };
  const member = memberOf(turn.state.room, session.id);
  if (member) Object.assign(member, { connected: false, ready: false });
}

export function dismissOverdue(turn: Turn): void {
  for (const session of [...turn.state.sessions]) {
    const { id, link, inBrowser } = session;
    if (link.kind === 'dropped' && turn.now - link.since >= WAITS.forfeit) dismiss(turn, session, 'expired');
    else if (inBrowser && !turn.state.room.browsers && !isPlaying(turn, id)) expel(turn, session, 'no-browsers');
  }
}

/** Its game and its series count for nobody, or a host who is losing could win by throwing the opponent out. */
export function expel(turn: Turn, session: Session, reason: Refusal): void {
  if (isPlaying(turn, session.id)) abort(turn);
  if (seatOf(turn.state.room, session.id) !== null) restartSeries(turn.state);
  dismiss(turn, session, reason);
}

export function dismiss(turn: Turn, session: Session, reason: Refusal): void {
  const { state } = turn;
  const { room } = state;
  const { id } = session;
  refuse(turn, connectionsOf([session]), reason);
  state.sessions = state.sessions.filter((other) => other.id !== id);
  if (room.host === id && state.key !== null) {
    closeRoom(turn);
    return;
  }
  forfeitByLeaving(turn, id);
  giveUpPlace(turn, id);
  room.members = room.members.filter((member) => member.id !== id);
  if (room.host === id) room.host = room.members.find((member) => !member.cpu)?.id ?? null;
  // A room with no owner outlives its hosts, and the last of them must not leave it locked for good.
  if (room.members.length === 0 && state.key === null) {
    setPin(state, state.firstPin);
    room.browsers = true;
  }
}

export function setPin(state: RefereeState, pin: string | null): void {
  state.pin = pin;
  state.room.locked = pin !== null;
}

export function closeRoom(turn: Turn): void {
  refuse(turn, connectionsOf(turn.state.sessions), 'closed');
  turn.state.sessions = [];
  turn.state.closed = true;
}
