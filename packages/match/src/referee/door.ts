import { LIMITS, WAITS } from '../limits';
import type { Hello, Refusal } from '../messages';
import { distinctName } from '../names';
import { memberOf } from '../room';
import { catchUp, forfeitByLeaving } from './game';
import { giveUpPlace, wantSeat } from './seats';
import { connectionsOf, refuse, type Session, send, type Turn } from './state';

export interface Arrival {
  connection: number;
  /** Where it comes from, for slowing down guesses at the PIN. */
  address: string;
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

function enrol(turn: Turn, { connection, secret, hello }: Arrival, hasKey: boolean): void {
  const { state } = turn;
  const { room } = state;
  const id = ++state.lastId;
  const taken = room.members.map((member) => member.name);
  const cpu = hello.cpu ?? false;
  room.members.push({ id, name: distinctName(hello.name, taken), connected: true, ready: false, cpu });
  if (!cpu && (hasKey || state.key === null)) room.host ??= id;
  if (room.seats.includes(null)) wantSeat(turn, id);
  const session: Session = { id, token: `${state.name}.${secret}`, link: { kind: 'open', connection } };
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
  refuse(turn, connectionsOf([session]), 'replaced');
  session.link = { kind: 'open', connection };
  member.connected = true;
  welcome(turn, session);
}

function welcome(turn: Turn, session: Session): void {
  const { id, token } = session;
  catchUp(turn, session, () =>
    send(turn, connectionsOf([session]), { type: 'welcome', id, token, room: turn.state.room }),
  );
}

/** The member keeps its place until `dismissAbsent` takes it. */
export function drop(turn: Turn, session: Session, since: number): void {
  session.link = { kind: 'dropped', since };
  const member = memberOf(turn.state.room, session.id);
  if (member) Object.assign(member, { connected: false, ready: false });
}

export function dismissAbsent(turn: Turn): void {
  for (const session of [...turn.state.sessions]) {
    if (session.link.kind === 'dropped' && turn.now - session.link.since >= WAITS.forfeit)
      dismiss(turn, session, 'expired');
  }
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
}

export function closeRoom(turn: Turn): void {
  refuse(turn, connectionsOf(turn.state.sessions), 'closed');
  turn.state.sessions = [];
  turn.state.closed = true;
}
