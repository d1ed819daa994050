// Members' names and details. A name is only shown, and no two people in a room or its event have the same.
import { scheduleOf } from '../formats/formats';
import { isWindowOpen } from '../formats/window';
import { NO_HANDICAP } from '../model/handicap';
import { distinctName, lettersFor } from '../model/names';
import { lookFor, stationOfGuest } from '../model/person';
import type { Details, Hello } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { changeLineup, enter } from './lineup';
import {
  type Draft,
  eventOf,
  findMember,
  isEntrant,
  isSeated,
  plain,
  playerIn,
  presenceFrom,
  progressOf,
  type RoomState,
} from './state';

/** Whether a member is in the event's table, which a newcomer is not. */
export function isInTable(state: RoomState, id: number): boolean {
  return scheduleOf(eventOf(state)).standings.some((row) => row.id === id);
}

/** A name on the roster under which nobody has checked in, and to which the host has given no place. */
export function isUnpicked(state: RoomState, id: number): boolean {
  const member = findMember(state, id);
  if (member?.token !== null || !member.declined) return false;
  return !isInTable(state, id) && !isSeated(state, id) && !state.saved.queue.includes(id);
}

function freeName(state: RoomState, wanted: string, { id, kind }: Pick<SavedMember, 'id' | 'kind'>): string {
  const members = plain(state.saved.members).filter((member) => member.kind !== 'screen');
  const event = eventOf(state);
  // Someone whose only result was struck is in no table, until that ruling is undone.
  const played = new Set(event.duels.flatMap(({ players }) => players));
  const known = [...scheduleOf(event).standings, ...event.entrants.filter((each) => played.has(each.id))];
  const others = [...members, ...known].filter((each) => each.id !== id);
  return distinctName(
    wanted,
    others.map(({ name }) => name),
    kind === 'cpu' ? lettersFor : String,
  );
}

type Origin = Pick<SavedMember, 'id' | 'kind' | 'token' | 'device' | 'person' | 'inBrowser'>;

/** Adds someone new, or someone who had left under the same id. */
export function addMember(draft: Draft, details: Details & Pick<Hello, 'par'>, origin: Origin): SavedMember {
  const { name: given, look, controls, par = null } = details;
  const { saved, live, now } = draft;
  const { id, device } = origin;
  const member: SavedMember = {
    ...origin,
    ...{ name: '', given, look: look ?? lookFor(id), controls: controls ?? null, handicap: NO_HANDICAP },
    ...{ par, declined: false, listed: false, arriving: false },
  };
  saved.departed = saved.departed.filter((each) => each.id !== id);
  saved.members.push(member);
  live.presence[id] = presenceFrom(device === null ? now : null);
  rename(draft, member, given);
  return member;
}

/**
 * A newcomer takes a free seat. A CPU is here only to play, so it also queues, and so does everyone where an event is
 * played. An open window enters whoever queues, and so is left to those who ask.
 */
export function findPlace(draft: Draft, { id, kind }: SavedMember, queues = kind === 'cpu'): void {
  const hasSeat = eventOf(draft).seats.flat().filter(Boolean).length < 2 * draft.saved.options.plan.pairs;
  const hasPlace = progressOf(draft) === 'open' ? hasSeat : !isWindowOpen(eventOf(draft));
  if (!isEntrant(draft, id) && (queues || hasPlace)) changeLineup(draft, (lineup) => enter(lineup, id));
}

export function rename(draft: Draft, member: SavedMember, wanted: string): void {
  const { saved, live } = draft;
  const { id } = member;
  const name = freeName(draft, wanted, member);
  const event = eventOf(draft);
  for (const named of [member, ...live.rounds.map((round) => playerIn(round, id)), saved.standIn?.for])
    if (named?.id === id) named.name = name;
  if (event.entrants.some((entrant) => entrant.id === id && entrant.name !== name))
    saved.event = { ...event, entrants: event.entrants.map((entrant) => (entrant.id === id ? { id, name } : entrant)) };
}

/** A station can change only its guest's controls. */
export function takeDetails(draft: Draft, { name, look, controls }: Partial<Details>, member: SavedMember): void {
  member.controls = controls ?? member.controls;
  if (stationOfGuest(draft.saved, member.id)) return;
  if (look) Object.assign(member, { look });
  if (name === undefined || name === member.given) return;
  member.given = name;
  rename(draft, member, name);
}
