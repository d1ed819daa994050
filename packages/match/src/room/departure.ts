// How a member goes: by leaving, by staying away, or by being sent away.
import { LIMITS, WAITS } from '../model/limits';
import { matchOf } from '../model/match';
import { stationOfGuest } from '../model/person';
import type { Refusal } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { passHostOn } from './host-role';
import { abortRound, giveUpPlace, giveVerdict } from './match';
import { forfeit } from './round';
import {
  type Draft,
  isAtHand,
  isEntrant,
  isSeated,
  loseLink,
  type Presence,
  plain,
  playerIn,
  presenceOf,
  progressOf,
  type RoomState,
  roundOf,
} from './state';

export function dismissOverdue(draft: Draft): void {
  const { saved, live, now } = draft;
  const isOverdue = ({ droppedAt }: Presence): boolean => now - (droppedAt ?? now) >= WAITS.place;
  // Seats are held for as long as anyone is there to free them, and a place in an event until that is over.
  const deserted = saved.key === null && Object.values(plain(live.presence)).every(isOverdue);
  const isHeld = (id: number): boolean =>
    id === saved.owner || id === saved.organiser || isEntrant(draft, id) || (isSeated(draft, id) && !deserted);
  for (const member of plain(saved.members)) {
    const presence = presenceOf(draft, member);
    const isNear = member.device === null && isAtHand(draft, member.id);
    presence.longAway = !isNear && now - (presence.awaySince ?? now) >= WAITS.release;
    if (isOverdue(presence) && !member.listed && !isNear && !isHeld(member.id)) expel(draft, member, 'expired');
    else if (member.inBrowser && member.device !== null && !saved.browsers && !roundOf(draft, member.id))
      expel(draft, member, 'no-browsers');
  }
}

/** The member's round and match count for nobody, or a losing host could win by throwing the opponent out. A race goes on. */
export function expel(draft: Draft, member: SavedMember, reason: Refusal): void {
  const match = matchOf(draft.saved, member.id);
  if (match && !match.race) abortRound(draft, match);
  giveUpPlace(draft, member.id, false);
  dismiss(draft, member, reason);
}

export function forget({ saved, live }: RoomState, id: number): void {
  saved.members = saved.members.filter((member) => member.id !== id);
  delete live.presence[id];
}

/**
 * A device goes. Where people need none, its person stays in the event, and loses at most the game that is running. A
 * station cannot leave for its guest.
 */
export function leave(draft: Draft, member: SavedMember, reason: Refusal = 'removed'): void {
  const { saved, now } = draft;
  const { id, listed, kind } = member;
  const isEntered = isEntrant(draft, id) || (progressOf(draft) === 'gathering' && saved.queue.includes(id));
  const hasStations = saved.stations.some(({ keeper }) => keeper !== id);
  const needsNoDevice = kind === 'person' && id !== saved.owner && (listed || (isEntered && hasStations));
  if (!needsNoDevice && !stationOfGuest(saved, id)) {
    dismiss(draft, member, reason);
    return;
  }
  draft.outputs.push({ type: 'dismiss', member: id, reason });
  const round = roundOf(draft, id);
  if (round) forfeit(playerIn(round, id), 'left');
  if (progressOf(draft) === 'open' && !stationOfGuest(saved, id)) giveUpPlace(draft, id, true);
  member.device = null;
  loseLink(presenceOf(draft, member), now);
  if (saved.host === id) passHostOn(draft, member, true);
}

function dismiss(draft: Draft, member: SavedMember, reason: Refusal): void {
  const { saved } = draft;
  const { id, name, token, person } = member;
  draft.outputs.push({ type: 'dismiss', member: id, reason });
  if (saved.owner === id) {
    closeRoom(draft);
    return;
  }
  const round = roundOf(draft, id);
  if (round) forfeit(playerIn(round, id), 'left');
  giveUpPlace(draft, id, true);
  forget(draft, id);
  saved.departed = [...saved.departed, { id, name, token, person }].slice(-LIMITS.departed);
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
