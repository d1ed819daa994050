// A person on a new device picks their name. A name alone takes no place: the host must agree, unless the name is on the
// roster and nobody has checked in under it.
import { matchOf } from '../model/match';
import { foldedName } from '../model/names';
import { stationOfGuest } from '../model/person';
import type { RulingFault, RulingOf } from '../model/ruling';
import type { ClientMessageOf } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { forget } from './departure';
import { giveUpPlace } from './match';
import { addMember, findPlace, isInTable, isUnpicked, rename } from './people';
import { forfeitRestarted } from './round';
import { type Draft, findMember, isPresent, isSeated, plain, presenceOf, type RoomState } from './state';

type Known = Pick<SavedMember, 'id' | 'name' | 'person'>;

function isAlike(known: Known, { person, given }: SavedMember): boolean {
  return (person !== null && known.person === person) || foldedName(known.name) === foldedName(given);
}

/** Those who are away and have a place to come back to, the roster's names, and the member's own self on another device. */
export function claimableBy(state: RoomState, asker: SavedMember): Known[] {
  const { members, departed, queue, owner, host, stations } = plain(state.saved);
  const match = matchOf(state.saved, asker.id);
  const isSettled = asker.listed || isInTable(state, asker.id) || match?.playing || match?.wins.some(Boolean);
  if (asker.kind !== 'person' || isSettled || stationOfGuest({ stations }, asker.id)) return [];
  const hasPlace = ({ id, listed }: SavedMember): boolean =>
    listed || id === host || queue.includes(id) || isSeated(state, id) || isInTable(state, id);
  const isElsewhere = (member: SavedMember): boolean =>
    (!isPresent(state, member.id) && hasPlace(member)) || (asker.person !== null && member.person === asker.person);
  const here = members.filter(
    (each) =>
      each.kind === 'person' &&
      each.id !== asker.id &&
      each.id !== owner &&
      each.device !== asker.device &&
      isElsewhere(each),
  );
  const known = [...here, ...departed.filter(({ id }) => isInTable(state, id) && !matchOf(state.saved, id))].filter(
    ({ id }) => !stationOfGuest({ stations }, id),
  );
  return [...known.filter((each) => isAlike(each, asker)), ...known.filter((each) => !isAlike(each, asker))];
}

/** Whether a newcomer should say who it is before it gets a place. */
export function isLikelyKnown(state: RoomState, newcomer: SavedMember): boolean {
  return claimableBy(state, newcomer).some((known) => isAlike(known, newcomer) || isUnpicked(state, known.id));
}

export function takeClaim(draft: Draft, { member: id }: ClientMessageOf<'claim'>, asker: SavedMember): void {
  const isClaimable = claimableBy(draft, plain(asker)).some((known) => known.id === id);
  presenceOf(draft, asker).claim = isClaimable ? id : null;
  if (id === null && asker.arriving) {
    asker.arriving = false;
    // One person is never two members.
    if (draft.saved.members.some((other) => other.id !== asker.id && other.person === asker.person))
      asker.person = null;
    rename(draft, asker, asker.given);
    findPlace(draft, asker);
  }
  const agrees = asker.id === draft.saved.host && !draft.saved.standIn;
  if (id !== null && isClaimable && (agrees || isUnpicked(draft, id))) become(draft, asker, id);
}

/** A stand-in could otherwise give itself anyone's place, or anyone the role of the host whom it stands in for. */
export function consent(draft: Draft, { member, to, granted }: RulingOf<'consent'>): RulingFault | null {
  const { standIn, host } = draft.saved;
  const asker = findMember(draft, member) as SavedMember;
  const presence = presenceOf(draft, asker);
  if (presence.claim !== to) return 'unfit';
  if (granted && standIn && (member === host || to === standIn.for.id)) return 'too-old';
  presence.claim = null;
  if (granted && !claimableBy(draft, plain(asker)).some(({ id }) => id === to)) return 'unfit';
  if (granted) become(draft, asker, to);
  return null;
}

/** The asker's device now plays for the member `id`, whose earlier token ends. */
function become(draft: Draft, asker: SavedMember, id: number): void {
  const { saved, live } = draft;
  const { id: from, token, device, person, given, look, controls, par, inBrowser } = plain(asker);
  const presence = { ...plain(presenceOf(draft, asker)), ready: false, claim: null };
  const former = plain(saved.departed).find((each) => each.id === id);
  const checksIn = former !== undefined || isUnpicked(draft, id);
  giveUpPlace(draft, from, false);
  forget(draft, from);
  const origin = { token, device, person, inBrowser };
  const member =
    findMember(draft, id) ?? addMember(draft, { name: former?.name ?? given }, { id, kind: 'person', ...origin });
  Object.assign(member, { ...origin, given, look, controls, declined: member.declined && !checksIn });
  member.par ??= par;
  live.presence[id] = presence;
  for (const role of ['owner', 'organiser', 'host'] as const) if (saved[role] === from) saved[role] = id;
  for (const station of saved.stations) if (station.keeper === from) station.keeper = id;
  draft.outputs.push({ type: 'become', from, to: id });
  forfeitRestarted(draft, id);
  if (checksIn) findPlace(draft, member, member.listed);
}
