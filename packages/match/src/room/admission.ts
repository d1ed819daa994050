import { LIMITS, WAITS } from '../protocol/limits';
import type { Hello, Refusal } from '../protocol/messages';
import { distinctName } from '../protocol/names';
import { MOST_STANDINGS } from '../protocol/room-view';
import { enter } from './formats/winner-stays';
import { abortRound, endMatch, giveUpPlace } from './match';
import { type Draft, isRunning, type MemberState, matchOf, seatIn } from './state';

export interface Arrival {
  /** Where it comes from, for slowing down guesses at the PIN. */
  address: string;
  inBrowser: boolean;
  /** Fresh and unguessable; it becomes the token. */
  secret: string;
  hello: Hello;
}

const REMEMBERED_ADDRESSES = 256;

function refuse({ outputs }: Draft, reason: Refusal, seconds?: number): false {
  outputs.push({ type: 'refuse', reason, seconds });
  return false;
}

export function admit(draft: Draft, arrival: Arrival): void {
  const { state } = draft;
  const { hello } = arrival;
  const hasKey = state.key !== null && hello.key === state.key;
  if (state.closed) refuse(draft, 'closed');
  else if (hello.token !== undefined) readmit(draft, hello.token);
  else if (arrival.inBrowser && !state.browsers) refuse(draft, 'no-browsers');
  else if (state.members.length >= 2 + LIMITS.spectators) refuse(draft, 'full');
  else if (hasKey || passesPin(draft, arrival)) addMember(draft, arrival, hasKey);
}

function passesPin(draft: Draft, { address, hello }: Arrival): boolean {
  const { state, now } = draft;
  if (state.pin === null) return true;
  const earlier = state.wrongPins.find((entry) => entry.address === address);
  if (hello.pin === undefined) return refuse(draft, 'pin-needed');
  if (earlier && now < earlier.until) return refuse(draft, 'wait-for-pin', Math.ceil((earlier.until - now) / 1000));
  state.wrongPins = state.wrongPins.filter((entry) => entry !== earlier).slice(-REMEMBERED_ADDRESSES);
  if (hello.pin === state.pin) return true;
  const count = (earlier?.count ?? 0) + 1;
  // The first wrong PIN costs no wait; after it, each wait is twice the last.
  const wait = count === 1 ? 0 : Math.min(WAITS.longestPinDelay, 500 * 2 ** count);
  state.wrongPins.push({ address, count, until: now + wait });
  return refuse(draft, 'wrong-pin');
}

function addMember({ state, outputs }: Draft, { inBrowser, secret, hello }: Arrival, hasKey: boolean): void {
  // An id that a running round still names stays with the player who left that round.
  const former = state.departed.find(({ id, token }) => token === hello.formerToken && !matchOf(state, id));
  state.departed = state.departed.filter((entry) => entry !== former);
  const id = former?.id ?? ++state.lastId;
  const taken = state.members.map(({ name }) => name);
  const name = distinctName(hello.name, taken);
  const cpu = hello.cpu ?? false;
  state.members.push({ id, name, cpu, ready: false, token: `${state.id}.${secret}`, inBrowser, droppedAt: null });
  if (!cpu && (hasKey || state.key === null)) state.host ??= id;
  if (state.lineup.seats.includes(null)) state.lineup = enter(state.lineup, id);
  outputs.push({ type: 'welcome', member: id });
}

function readmit(draft: Draft, token: string): void {
  const { state } = draft;
  const member = state.members.find((candidate) => candidate.token === token);
  if (member) {
    member.droppedAt = null;
    draft.outputs.push({ type: 'welcome', member: member.id });
  } else refuse(draft, token.startsWith(`${state.id}.`) ? 'expired' : 'closed');
}

export function dismissOverdue(draft: Draft): void {
  const { state, now } = draft;
  for (const member of state.members) {
    const unwanted = member.inBrowser && !state.browsers && !isRunning(matchOf(state, member.id));
    if (now - (member.droppedAt ?? now) >= WAITS.forfeit) dismiss(draft, member, 'expired');
    else if (unwanted) expel(draft, member, 'no-browsers');
  }
}

/** Its round and its match count for nobody, or a host who is losing could win by throwing the opponent out. */
export function expel(draft: Draft, member: MemberState, reason: Refusal): void {
  const match = matchOf(draft.state, member.id);
  if (match) abortRound(draft.state, match);
  if (match) endMatch(draft.state, match, null);
  dismiss(draft, member, reason);
}

export function dismiss(draft: Draft, { id, token }: MemberState, reason: Refusal): void {
  const { state } = draft;
  draft.outputs.push({ type: 'dismiss', member: id, reason });
  if (state.host === id && state.key !== null) {
    state.closed = true;
    return;
  }
  const match = matchOf(state, id);
  const player = isRunning(match) && match.round.players[seatIn(match, id) ?? 0];
  if (player && player.recording === 'awaited') player.forfeit ??= 'left';
  giveUpPlace(state, id);
  state.members = state.members.filter((member) => member.id !== id);
  state.departed = [...state.departed.slice(-MOST_STANDINGS), { id, token }];
  if (state.host === id) state.host = state.members.find((member) => !member.cpu)?.id ?? null;
  // A room with no owner outlives its hosts, and the last of them must not leave it locked for good.
  if (state.members.length === 0 && state.key === null) Object.assign(state, { pin: state.firstPin, browsers: true });
}
