// Answers a hello.
import { LIMITS, WAITS } from '../model/limits';
import { hasBegun, matchOf } from '../model/match';
import { stationOfGuest } from '../model/person';
import type { Hello, Refusal } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { isLikelyKnown } from './claims';
import { forget } from './departure';
import { giveToOrganiser, isOrganisersKey } from './host-role';
import { addMember, findPlace, takeDetails } from './people';
import { forfeitRestarted } from './round';
import { type Draft, deviceOf, findMember, plain, presenceOf, type RoomState, setAway } from './state';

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
  const member = saved.members.find((each) => isTheirs(each, hello) || (hasKey && each.token === hello.formerToken));
  const beside = hello.cpu
    ? []
    : saved.members.filter(({ kind, device }) => kind === 'person' && device === hello.device);
  if (live.closed) refuse(draft, 'closed');
  else if (hello.guest !== undefined) seatGuest(draft, hello);
  else if (member) readmit(draft, member, arrival, isOrganiser);
  else if (hello.token !== undefined) refuse(draft, hello.token.startsWith(`${saved.id}.`) ? 'expired' : 'closed');
  else if (arrival.inBrowser && !saved.browsers && !isOrganiser) refuse(draft, 'no-browsers');
  else if (isFull(draft, hello) || beside.length >= LIMITS.peopleAtDevice) refuse(draft, 'full');
  else if (hasKey || isOrganiser || beside.length > 0 || passesPin(draft, arrival)) admitNew(draft, arrival, hasKey);
  const welcome = draft.outputs.find((output) => output.type === 'welcome');
  if (!isOrganiser || !welcome) return;
  giveToOrganiser(draft, welcome.member);
  saved.browsers ||= arrival.inBrowser;
}

/** A token that has stayed on a device does not go to the next person who uses that device. */
function isTheirs({ token, person }: Pick<SavedMember, 'token' | 'person'>, hello: Hello): boolean {
  if (hello.token !== undefined) return token === hello.token;
  return token === hello.formerToken && (person === null || person === hello.person);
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

function admitNew(draft: Draft, { inBrowser, secret, hello }: Arrival, hasKey: boolean): void {
  const { saved } = draft;
  const kind = hello.screen ? 'screen' : hello.cpu ? 'cpu' : 'person';
  // A screen has nothing to come back to, so screens with no link make way for a new one.
  for (const each of kind === 'screen' ? saved.members : [])
    if (each.kind === 'screen' && !hasLink(draft, each)) forget(draft, each.id);
  // An id that a running round still names stays with the player who left that round.
  const former = saved.departed.find((each) => isTheirs(each, hello) && !matchOf(saved, each.id));
  const token = `${saved.id}.${secret}`;
  const { person = null, device = token } = hello;
  const member = addMember(draft, hello, { id: former?.id ?? ++saved.lastId, kind, token, device, person, inBrowser });
  setAway(presenceOf(draft, member), hello.away ? draft.now : null);
  draft.outputs.push({ type: 'welcome', member: member.id });
  if (kind === 'person' && hasKey)
    Object.assign(saved, { owner: saved.owner ?? member.id, host: saved.host ?? member.id });
  member.arriving = kind === 'person' && !former && isLikelyKnown(draft, plain(member));
  if (kind !== 'screen' && !member.arriving) findPlace(draft, member);
}

/** A new page takes the place over, and the page before it cannot take it back by dialling again. */
function readmit(draft: Draft, member: SavedMember, { hello, inBrowser }: Arrival, isOrganiser: boolean): void {
  const { saved } = draft;
  const isNewPage = hello.token === undefined;
  const station = stationOfGuest(saved, member.id);
  const match = matchOf(saved, member.id);
  // The organiser waits only for a running game: a series that is stuck may need a ruling.
  const isBusy = isOrganiser ? match?.playing : hasBegun(match);
  if (!isNewPage && member.device !== null && member.device !== (hello.device ?? member.token))
    refuse(draft, 'replaced');
  else if (station && isBusy) refuse(draft, 'at-station');
  else {
    if (station) station.guests = station.guests.filter((id) => id !== member.id);
    Object.assign(member, {
      device: hello.device ?? member.token,
      person: member.person ?? hello.person ?? null,
      par: member.par ?? hello.par ?? null,
      inBrowser,
    });
    if (isNewPage) takeDetails(draft, hello, member);
    welcomeBack(draft, member, hello);
  }
}

/** A station plays only for those who are called to it. */
function seatGuest(draft: Draft, hello: Hello): void {
  const member = findMember(draft, hello.guest ?? null);
  const isCalled = member && stationOfGuest(draft.saved, member.id) && deviceOf(draft, member.id) === hello.device;
  if (isCalled) welcomeBack(draft, member, hello);
  else refuse(draft, 'replaced');
}

function welcomeBack(draft: Draft, member: SavedMember, hello: Hello): void {
  const presence = presenceOf(draft, member);
  presence.droppedAt = null;
  setAway(presence, hello.away ? draft.now : null);
  if (hello.token === undefined) forfeitRestarted(draft, member.id, hello.resumes);
  draft.outputs.push({ type: 'welcome', member: member.id });
}
