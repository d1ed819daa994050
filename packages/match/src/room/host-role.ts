// Who has the host's role. It belongs to the owner of the app that runs the room or, in a room with no owner, to whoever
// came by the organiser's link. Until that link has been used, the role belongs to the first to come, or in a public room
// to nobody.
import { hasResults } from '../formats/formats';
import { markOf } from '../model/event';
import { WAITS } from '../model/limits';
import { stationOfGuest } from '../model/person';
import type { SavedMember } from '../saved/saved-room';
import { type Draft, eventOf, findMember, isEntrant, isPresent, isSeated, plain, type RoomState } from './state';

/** A station does not get the role by playing for the host. */
export function actsAsHost({ saved }: RoomState, id: number | undefined): boolean {
  return id === saved.host && !stationOfGuest(saved, id);
}

export function isOrganisersKey({ saved }: RoomState, key: string | undefined): boolean {
  return saved.key === null && key === saved.organiserKey;
}

export function giveToOrganiser({ saved }: RoomState, id: number): void {
  Object.assign(saved, { organiser: id, host: id, standIn: null });
}

/** Whoever takes over from a stand-in is one too, unless it is the member who was stood in for. */
export function handOver({ saved }: Draft, heir: SavedMember): void {
  if (heir.kind === 'person' && heir.device !== null) saved.host = heir.id;
}

/** The host has left the room, or has been away for long. If it has left for good and nothing is decided, its heir is no stand-in. */
export function passHostOn(state: RoomState, { id, name }: SavedMember, mayReturn: boolean): void {
  const { saved } = state;
  const keeper = saved.owner ?? saved.organiser;
  if (keeper !== null) {
    saved.host = findMember(state, id) && saved.owner === null ? id : keeper;
    return;
  }
  const event = eventOf(state);
  if (mayReturn || saved.standIn || hasResults(event))
    saved.standIn = { for: plain(saved.standIn)?.for ?? { id, name }, before: markOf(event) };
  saved.host = heirTo(state, id);
}

/** The earliest arrival who is present, preferring one who plays. */
function heirTo(state: RoomState, host: number | null): number | null {
  const present = plain(state.saved.members).filter(
    ({ id, kind, device }) => kind === 'person' && device !== null && id !== host && isPresent(state, id),
  );
  return (present.find(({ id }) => isSeated(state, id) || isEntrant(state, id)) ?? present[0])?.id ?? null;
}

/** Finds a host for a room that is nobody's own. A host whose page is only hidden may be looking at the audience screen. */
export function tendHostRole(draft: Draft): void {
  const { saved, live, now } = draft;
  if (saved.key !== null || saved.organiser !== null || live.publicUrl !== null) return;
  const standIn = plain(saved.standIn);
  if (standIn && isPresent(draft, standIn.for.id) && !stationOfGuest(saved, standIn.for.id))
    Object.assign(saved, { host: standIn.for.id, standIn: null });
  else if (standIn && standIn.before.id !== saved.event.id && !findMember(draft, standIn.for.id)) saved.standIn = null;
  const host = findMember(draft, saved.host);
  const isGone = host?.device === null || now - (live.presence[host?.id ?? 0]?.droppedAt ?? now) >= WAITS.release;
  if (host && isGone && heirTo(draft, host.id) !== null) passHostOn(draft, host, true);
  if (host) return;
  saved.host = heirTo(draft, null);
  if (saved.host !== null && saved.standIn) saved.standIn.before = markOf(eventOf(draft));
}
