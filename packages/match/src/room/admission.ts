import { suitsRelease1 } from '../protocol/game-schemas';
import { LIMITS, WAITS } from '../protocol/limits';
import type { Hello, Refusal } from '../protocol/messages';
import { distinctName, lettersFor } from '../protocol/names';
import { planOf } from '../protocol/options';
import { enter, isSeated } from './formats/winner-stays';
import { abortRound, giveUpPlace, giveVerdict } from './match';
import { forfeit, isYetToStart } from './round';
import {
  type Draft,
  findMember,
  isEntrant,
  isRunning,
  type MemberState,
  matchOf,
  plain,
  playerIn,
  progressOf,
  type RoomState,
} from './state';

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
  const member = state.members.find(({ token }) => token === (hello.token ?? hello.formerToken));
  if (state.closed) refuse(draft, 'closed');
  // A member that has a link is in another tab or another copy of the app, unless this is that page reloaded.
  else if (member && (hello.token || hello.reloaded || member.droppedAt !== null)) readmit(draft, member, hello);
  else if (hello.token !== undefined) refuse(draft, hello.token.startsWith(`${state.id}.`) ? 'expired' : 'closed');
  else if (arrival.inBrowser && !state.browsers) refuse(draft, 'no-browsers');
  else if (!hello.revision && !suitsRelease1(state.options)) refuse(draft, 'version');
  else if (isFull(state, hello)) refuse(draft, 'full');
  else if (hasKey || passesPin(draft, arrival)) addMember(draft, arrival, hasKey);
}

function isFull({ members }: RoomState, { screen = false }: Hello): boolean {
  const same = members.filter((member) => member.screen === screen);
  return screen
    ? same.filter(({ droppedAt }) => droppedAt === null).length >= LIMITS.screens
    : same.length >= LIMITS.members;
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

function addMember(draft: Draft, { inBrowser, secret, hello }: Arrival, hasKey: boolean): void {
  const { state } = draft;
  // An id that a running round still names stays with the player who left that round.
  const former = state.departed.find(({ id, token }) => token === hello.formerToken && !matchOf(state, id));
  state.departed = state.departed.filter((entry) => entry !== former);
  const id = former?.id ?? ++state.lastId;
  const { cpu = false, screen = false } = hello;
  // A screen has nothing to come back to, so those with no link make way.
  if (screen) state.members = state.members.filter((member) => !member.screen || member.droppedAt === null);
  const taken = state.members.filter((member) => !member.screen).map(({ name }) => name);
  state.members.push({
    ...former,
    ...{
      id,
      name: distinctName(hello.name, taken, cpu ? lettersFor : String),
      token: `${state.id}.${secret}`,
      cpu,
      screen,
      inBrowser,
    },
    legacy: !hello.revision,
    declined: false,
    ready: false,
    droppedAt: null,
    awaySince: hello.away ? draft.now : null,
    longAway: false,
  });
  draft.outputs.push({ type: 'welcome', member: id });
  if (screen) return;
  if (!cpu && hasKey) state.owner ??= id;
  if (!cpu && (hasKey || state.key === null)) state.host ??= id;
  // A CPU is here only to play, so it queues by itself. So does everyone where an event is played.
  const lineup = plain(state.lineup);
  const hasSeat = lineup.pairs.flat().filter(Boolean).length < 2 * planOf(state.options).pairs;
  if (cpu || hasSeat || progressOf(state) !== 'open') state.lineup = enter(lineup, id);
}

function readmit(draft: Draft, member: MemberState, hello: Hello): void {
  member.droppedAt = null;
  member.legacy = !hello.revision;
  setAway(member, hello.away ? draft.now : null);
  const match = matchOf(draft.state, member.id);
  if (hello.token === undefined && isRunning(match)) {
    const { round } = match;
    const canPlay = isYetToStart(round, draft.now) || hello.resumes === round.id;
    if (!canPlay) forfeit(playerIn(round, member.id), 'stalled', 'restarted');
  }
  draft.outputs.push({ type: 'welcome', member: member.id });
}

/** `null` says that the member is back. */
export function setAway(member: MemberState, since: number | null): void {
  if (since === null) Object.assign(member, { awaySince: null, longAway: false });
  else Object.assign(member, { awaySince: member.awaySince ?? since, ready: false });
}

export function dismissOverdue(draft: Draft): void {
  const { state, now } = draft;
  const isOverdue = ({ droppedAt }: MemberState): boolean => now - (droppedAt ?? now) >= WAITS.place;
  // Seats are held for as long as anyone is there to free them, and a place in an event until that is over.
  const deserted = state.key === null && plain(state.members).every(isOverdue);
  const isHeld = ({ id }: MemberState): boolean =>
    id === state.owner || isEntrant(state, id) || (isSeated(state.lineup, id) && !deserted);
  for (const member of state.members) {
    member.longAway = now - (member.awaySince ?? now) >= WAITS.release;
    const unwanted = member.inBrowser && !state.browsers && !isRunning(matchOf(state, member.id));
    if (isOverdue(member) && !isHeld(member)) expel(draft, member, 'expired');
    else if (unwanted) expel(draft, member, 'no-browsers');
  }
  // An event cannot go on without a host. One whose page is only hidden may be looking at the audience screen.
  const host = findMember(state, state.host);
  const isGone = host?.longAway && host.droppedAt !== null;
  if (isGone && state.key === null && progressOf(state) !== 'open') passHostOn(state);
}

/** Its round and its match count for nobody, or a host who is losing could win by throwing the opponent out. A race goes on. */
export function expel(draft: Draft, member: MemberState, reason: Refusal): void {
  const match = matchOf(draft.state, member.id);
  if (match && !match.race) abortRound(draft, match);
  giveUpPlace(draft.state, member.id, false);
  dismiss(draft, member, reason);
}

export function dismiss(draft: Draft, { id, token, lastResult }: MemberState, reason: Refusal): void {
  const { state } = draft;
  draft.outputs.push({ type: 'dismiss', member: id, reason });
  if (state.owner === id) {
    closeRoom(draft);
    return;
  }
  const match = matchOf(state, id);
  if (isRunning(match)) forfeit(playerIn(match.round, id), 'left');
  giveUpPlace(state, id, true);
  state.members = state.members.filter((member) => member.id !== id);
  state.departed = [...state.departed, { id, token, lastResult }].slice(-LIMITS.departed);
  if (state.host === id) passHostOn(state);
  // A room with no owner outlives its hosts, and the last of them must not leave it locked for good.
  if (state.members.every(({ screen, cpu }) => screen || cpu) && state.key === null)
    Object.assign(state, { pin: state.firstPin, browsers: true });
}

/** Back to the owner. With none, to whoever has been here longest: of those who are present, and of them, seated. */
export function passHostOn(state: RoomState): void {
  const people = state.members.filter(({ cpu, screen }) => !cpu && !screen);
  const present = people.filter(({ awaySince }) => awaySince === null);
  const seated = present.filter(({ id }) => isSeated(state.lineup, id) || isEntrant(state, id));
  state.host = state.owner ?? (seated[0] ?? present[0] ?? people[0])?.id ?? null;
}

/** An owner who closes the room in the middle of its own game loses that game, whatever the figures. A race is run again. */
export function closeRoom(draft: Draft): void {
  const { state } = draft;
  const match = matchOf(state, state.owner);
  if (isRunning(match) && !match.race && !state.closed) {
    giveVerdict(draft, match, { winner: match.players[0].id === state.owner ? 1 : 0, reason: 'left' });
  }
  state.closed = true;
}
