import { LIMITS, WAITS } from '../model/limits';
import { matchOf } from '../model/match';
import { distinctName, lettersFor } from '../model/names';
import { NO_HANDICAP } from '../model/options';
import type { Hello, Refusal } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { giveToOrganiser, isOrganisersKey, passHostOn } from './host-role';
import { changeLineup, enter } from './lineup';
import { abortRound, giveUpPlace, giveVerdict } from './match';
import { forfeit, isYetToStart } from './round';
import {
  type Draft,
  eventOf,
  isEntrant,
  isSeated,
  type Presence,
  plain,
  playerIn,
  presenceOf,
  progressOf,
  type RoomState,
  roundOf,
} from './state';

export interface Arrival {
  /** Where the hello comes from, for slowing down guesses at the PIN. */
  address: string;
  inBrowser: boolean;
  /** A fresh, unguessable text for the token. */
  secret: string;
  hello: Hello;
}

const REMEMBERED_ADDRESSES = 256;

function refuse({ outputs }: Draft, reason: Refusal, seconds?: number): false {
  outputs.push({ type: 'refuse', reason, seconds });
  return false;
}

export function admit(draft: Draft, arrival: Arrival): void {
  const { saved, live } = draft;
  const { hello } = arrival;
  // A client repeats its first hello on each new link, and must not take back a role that it has handed over since.
  const isOrganiser = isOrganisersKey(draft, hello.key) && hello.token === undefined && !hello.screen && !hello.cpu;
  const hasKey = hello.key === saved.key;
  const member = saved.members.find(({ token }) => token === (hello.token ?? hello.formerToken));
  if (live.closed) refuse(draft, 'closed');
  // A member that has a link is in another tab or another copy of the app, unless this is that page reloaded.
  else if (member && (hello.token || hello.reloaded || !hasLink(draft, member))) readmit(draft, member, hello);
  else if (hello.token !== undefined) refuse(draft, hello.token.startsWith(`${saved.id}.`) ? 'expired' : 'closed');
  else if (arrival.inBrowser && !saved.browsers && !isOrganiser) refuse(draft, 'no-browsers');
  else if (isFull(draft, hello)) refuse(draft, 'full');
  else if (hasKey || isOrganiser || passesPin(draft, arrival)) addMember(draft, arrival, hasKey);
  const welcome = draft.outputs.find((output) => output.type === 'welcome');
  if (!isOrganiser || !welcome) return;
  giveToOrganiser(draft, welcome.member);
  saved.browsers ||= arrival.inBrowser;
}

function hasLink(state: RoomState, member: SavedMember): boolean {
  return presenceOf(state, member).droppedAt === null;
}

function isFull(state: RoomState, { screen }: Hello): boolean {
  const { members } = state.saved;
  const screens = members.filter(({ kind }) => kind === 'screen');
  if (screen) return screens.filter((each) => hasLink(state, each)).length >= LIMITS.screens;
  return members.length - screens.length >= LIMITS.members;
}

function passesPin(draft: Draft, { address, hello }: Arrival): boolean {
  const { saved, live, now } = draft;
  if (saved.pin === null) return true;
  const earlier = live.wrongPins.find((entry) => entry.address === address);
  if (hello.pin === undefined) return refuse(draft, 'pin-needed');
  if (earlier && now < earlier.until) return refuse(draft, 'wait-for-pin', Math.ceil((earlier.until - now) / 1000));
  live.wrongPins = live.wrongPins.filter((entry) => entry !== earlier).slice(-REMEMBERED_ADDRESSES);
  if (hello.pin === saved.pin) return true;
  const count = (earlier?.count ?? 0) + 1;
  // The first wrong PIN costs no wait; after it, each wait is twice the last.
  const wait = count === 1 ? 0 : Math.min(WAITS.longestPinDelay, 500 * 2 ** count);
  live.wrongPins.push({ address, count, until: now + wait });
  return refuse(draft, 'wrong-pin');
}

function addMember(draft: Draft, { inBrowser, secret, hello }: Arrival, hasKey: boolean): void {
  const { saved, live } = draft;
  // An id that a running round still names stays with the player who left that round.
  const former = saved.departed.find(({ id, token }) => token === hello.formerToken && !matchOf(saved, id));
  saved.departed = saved.departed.filter((entry) => entry !== former);
  const id = former?.id ?? ++saved.lastId;
  const kind = hello.screen ? 'screen' : hello.cpu ? 'cpu' : 'person';
  // A screen has nothing to come back to, so screens with no link make way for a new one.
  for (const each of kind === 'screen' ? saved.members : [])
    if (each.kind === 'screen' && !hasLink(draft, each)) forget(draft, each.id);
  const taken = saved.members.filter((member) => member.kind !== 'screen').map(({ name }) => name);
  const name = distinctName(hello.name, taken, kind === 'cpu' ? lettersFor : String);
  const token = `${saved.id}.${secret}`;
  saved.members.push({ id, name, token, kind, inBrowser, declined: false, handicap: NO_HANDICAP });
  const awaySince = hello.away ? draft.now : null;
  live.presence[id] = { ready: false, droppedAt: null, awaySince, longAway: false, watching: null };
  draft.outputs.push({ type: 'welcome', member: id });
  if (kind === 'screen') return;
  if (kind === 'person' && hasKey) Object.assign(saved, { owner: saved.owner ?? id, host: saved.host ?? id });
  // A CPU is here only to play, so it queues by itself. So does everyone where an event is played.
  const hasSeat = eventOf(draft).seats.flat().filter(Boolean).length < 2 * saved.options.plan.pairs;
  if (kind === 'cpu' || hasSeat || progressOf(draft) !== 'open') changeLineup(draft, (lineup) => enter(lineup, id));
}

function readmit(draft: Draft, member: SavedMember, hello: Hello): void {
  const presence = presenceOf(draft, member);
  presence.droppedAt = null;
  setAway(presence, hello.away ? draft.now : null);
  const round = hello.token === undefined && roundOf(draft, member.id);
  if (round && !isYetToStart(round, draft.now) && hello.resumes !== round.id)
    forfeit(playerIn(round, member.id), 'stalled', 'restarted');
  draft.outputs.push({ type: 'welcome', member: member.id });
}

/** `null` says that the member is back. */
export function setAway(presence: Presence, since: number | null): void {
  if (since === null) Object.assign(presence, { awaySince: null, longAway: false });
  else Object.assign(presence, { awaySince: presence.awaySince ?? since, ready: false });
}

export function dismissOverdue(draft: Draft): void {
  const { saved, live, now } = draft;
  const isOverdue = ({ droppedAt }: Presence): boolean => now - (droppedAt ?? now) >= WAITS.place;
  // Seats are held for as long as anyone is there to free them, and a place in an event until that is over.
  const deserted = saved.key === null && Object.values(plain(live.presence)).every(isOverdue);
  const isHeld = (id: number): boolean =>
    id === saved.owner || id === saved.organiser || isEntrant(draft, id) || (isSeated(draft, id) && !deserted);
  for (const member of plain(saved.members)) {
    const presence = presenceOf(draft, member);
    presence.longAway = now - (presence.awaySince ?? now) >= WAITS.release;
    if (isOverdue(presence) && !isHeld(member.id)) expel(draft, member, 'expired');
    else if (member.inBrowser && !saved.browsers && !roundOf(draft, member.id)) expel(draft, member, 'no-browsers');
  }
}

/** The member's round and match count for nobody, or a losing host could win by throwing the opponent out. A race goes on. */
export function expel(draft: Draft, member: SavedMember, reason: Refusal): void {
  const match = matchOf(draft.saved, member.id);
  if (match && !match.race) abortRound(draft, match);
  giveUpPlace(draft, member.id, false);
  dismiss(draft, member, reason);
}

function forget({ saved, live }: RoomState, id: number): void {
  saved.members = saved.members.filter((member) => member.id !== id);
  delete live.presence[id];
}

export function dismiss(draft: Draft, member: SavedMember, reason: Refusal): void {
  const { saved } = draft;
  const { id, token } = member;
  draft.outputs.push({ type: 'dismiss', member: id, reason });
  if (saved.owner === id) {
    closeRoom(draft);
    return;
  }
  const round = roundOf(draft, id);
  if (round) forfeit(playerIn(round, id), 'left');
  giveUpPlace(draft, id, true);
  forget(draft, id);
  saved.departed = [...saved.departed, { id, token }].slice(-LIMITS.departed);
  if (saved.host === id) passHostOn(draft, member, reason === 'expired');
  // A room that is nobody's own outlives its hosts, and the last of them must not leave it locked for good.
  if (saved.key === null && saved.organiser === null && !saved.members.some(({ kind }) => kind === 'person'))
    Object.assign(saved, { pin: saved.firstPin, browsers: true });
}

/** An owner who closes the room in the middle of its own game loses that game, whatever the figures. A race is run again. */
export function closeRoom(draft: Draft): void {
  const { saved, live } = draft;
  const round = roundOf(draft, saved.owner);
  if (round && !round.race && !live.closed)
    giveVerdict(draft, round, { winner: round.players[0].id === saved.owner ? 1 : 0, reason: 'left' });
  live.closed = true;
}
