// Gives the due matches their stations. Someone with no device is called to any that is free. The people of a device that
// has been lent play at that device, and so wait until it is free.
import { LIMITS, WAITS } from '../model/limits';
import {
  hasBegun,
  hasFreeSeat,
  isFriendly,
  isHeld,
  type Match,
  matchAt,
  matchOf,
  withoutFriendlies,
} from '../model/match';
import { type Station, stationOfGuest } from '../model/person';
import type { RulingFault, RulingOf } from '../model/ruling';
import { isWindowKey, windowKey } from '../model/window';
import type { SavedMember } from '../saved/saved-room';
import { giveUpPlace } from './match';
import {
  type Draft,
  deviceOf,
  findMember,
  isEntrant,
  isPresent,
  loseLink,
  plain,
  presenceOf,
  type RoomState,
} from './state';

export function lend(draft: Draft, { member: id, seats }: RulingOf<'lend'>): RulingFault | null {
  const { saved } = draft;
  const member = findMember(draft, id) as SavedMember;
  if (member.kind !== 'person' || member.device === null) return 'unfit';
  const lent = stationAt(draft, id);
  if (lent && !isFriendly(lent.match) && matchAt(saved, lent.match ?? undefined)?.playing) return 'unfit';
  if (lent) release(draft, lent);
  if (lent && seats > 0) lent.seats = seats;
  else if (lent) saved.stations = saved.stations.filter((station) => station !== lent);
  else if (seats > 0) {
    const numbers = saved.stations.map(({ number }) => number);
    const number = Array.from({ length: LIMITS.members }, (_, index) => index + 1).find(
      (each) => !numbers.includes(each),
    ) as number;
    saved.stations.push({ keeper: id, number, seats, match: null, guests: [] });
    // Where there is a roster, a laptop has joined only to be lent, unless its person is on it.
    if (member.listed || !saved.members.some(({ listed }) => listed)) return null;
    if (isEntrant(draft, id) || hasBegun(matchOf(saved, id))) return null;
    Object.assign(member, { arriving: false, declined: true });
    giveUpPlace(draft, id, false);
  }
  return null;
}

/** The station that a member's own device is. */
export function stationAt(state: RoomState, id: number | null): Station | undefined {
  const { kind, device } = findMember(state, id) ?? {};
  return kind === 'person' && device
    ? state.saved.stations.find(({ keeper }) => findMember(state, keeper)?.device === device)
    : undefined;
}

/** Also someone whose device has been gone for long, even if that device is a station. */
export function needsStation(state: RoomState, id: number | null): boolean {
  const member = findMember(state, id);
  if (member?.kind !== 'person') return false;
  const { droppedAt, longAway } = presenceOf(state, member);
  const keeper = stationAt(state, id)?.keeper ?? null;
  return member.device === null || (droppedAt !== null && longAway && !isPresent(state, keeper));
}

/** The station that a member is called to, or else the one that its own device is, unless that has been gone for long. */
function homeOf(state: RoomState, id: number | null): Station | undefined {
  return stationOfGuest(state.saved, id) ?? (needsStation(state, id) ? undefined : stationAt(state, id));
}

/** Whether the stations could seat all these at once, as a race needs. */
export function haveSeats(state: RoomState, ids: readonly number[]): boolean {
  const spare = state.saved.stations.map((station) => spareSeats(state, station, ids));
  return (
    ids.filter((id) => findMember(state, id)?.device === null).length <= spare.reduce((sum, seats) => sum + seats, 0)
  );
}

export function spareSeats(state: RoomState, station: Station, players: readonly (number | null)[]): number {
  const own = players.filter((id) => stationAt(state, id)?.keeper === station.keeper);
  return Math.max(0, station.seats - own.length - station.guests.length);
}

/** The devices at which a game is running. */
export function busyDevices(state: RoomState): Set<string | null> {
  const busy = plain(state.saved.matches).flatMap(({ playing, players }) => (playing ? players : []));
  return new Set(busy.flatMap((id) => deviceOf(state, id) ?? []));
}

/** Whether each of a match's players who plays at a station has one, and no device of theirs is in another game. */
export function hasItsDevices(state: RoomState, { key, players }: Match): boolean {
  const devices = busyDevices(state);
  return players.every((id) => {
    const station = stationOfGuest(state.saved, id) ?? stationAt(state, id);
    return !devices.has(deviceOf(state, id)) && (!station || station.match === key);
  });
}

function release(draft: Draft, station: Station): void {
  for (const id of station.guests) {
    const presence = draft.live.presence[id];
    if (presence) loseLink(presence, draft.now);
    draft.outputs.push({ type: 'dismiss', member: id, reason: 'replaced' });
  }
  Object.assign(station, { match: null, guests: [] });
}

/** A match that cannot start soon takes no station from the others. */
function isWorthSeating(state: RoomState, match: Match): boolean {
  const isMissing = (id: number | null): boolean => !needsStation(state, id) && !isPresent(state, id);
  // A hold must not cost anyone their turn in a window, and a friendly has its own rules for making way.
  if (isWindowKey(match.key) || isFriendly(match.key)) return true;
  if (hasFreeSeat(match) || (isHeld(state.saved, match.key) && !hasBegun(match))) return false;
  return match.race || !match.players.some((id) => isMissing(id) && state.live.presence[id ?? 0]?.longAway);
}

/**
 * A station is free again once its match is over and the result has been on show, or if it has lost its link. After a
 * friendly it is free at once.
 */
function freeStations(draft: Draft): void {
  const { saved, live, now } = draft;
  for (const station of saved.stations) {
    const { keeper, guests } = plain(station);
    const match = matchAt(plain(saved), station.match ?? undefined);
    const isThere = (id: number | null): boolean =>
      (id !== null && guests.includes(id)) || stationAt(draft, id)?.keeper === keeper;
    const isCurrent = match && guests.every((id) => match.players.includes(id)) && match.players.some(isThere);
    if (station.match === null || (isCurrent && match.playing)) continue;
    const isDown =
      !findMember(draft, keeper)?.device || now - (live.presence[keeper]?.droppedAt ?? now) >= WAITS.forfeit;
    const last = plain(live.rounds).findLast((round) => round.players.some(({ id }) => isThere(id)));
    const isShowing = last !== undefined && !isFriendly(station.match) && now - last.since < WAITS.stationResult;
    if (isDown || (!(isCurrent && isWorthSeating(draft, match)) && !isShowing)) release(draft, station);
  }
  const isGone = ({ keeper, match }: Station): boolean => match === null && !findMember(draft, keeper)?.device;
  if (saved.stations.some(isGone)) saved.stations = saved.stations.filter((station) => !isGone(station));
}

/** `waiting` is the number of matches that want stations. Two get a station each only if that keeps no other match waiting. */
function seat(draft: Draft, match: Match, waiting: number): void {
  const { saved } = draft;
  const { key, players, race } = match;
  const ids = players.filter((id) => id !== null);
  // A guest of an earlier match on the same seats is still looking at its result.
  const isOurs = (station: Station): boolean => station.match === key && station.guests.every((id) => ids.includes(id));
  const isUsable = (station: Station): boolean =>
    isOurs(station) || (station.match === null && isPresent(draft, station.keeper));
  const homes = [...new Set(ids.flatMap((id) => homeOf(draft, id) ?? []))];
  if (!homes.every(isUsable)) return;
  const visitors = ids.filter((id) => needsStation(draft, id) && !stationOfGuest(saved, id));
  const free = saved.stations.filter((station) => isUsable(station) && !homes.includes(station));
  const spare = (station: Station): number => spareSeats(draft, station, ids);
  const shared = [...homes, ...free.toSorted((a, b) => (visitors.length > 1 ? b.seats - a.seats : a.seats - b.seats))];
  const isRoomy = free.length >= visitors.length + (race ? 0 : 2 * (waiting - 1));
  const seats = isRoomy ? free : shared.flatMap((station) => Array<Station>(spare(station)).fill(station));
  if (seats.length < visitors.length && !race) {
    // Two matches that each kept one station would wait for each other for good.
    for (const station of homes) if (station.match === key) release(draft, station);
    return;
  }
  for (const station of homes) station.match = key;
  for (const [index, station] of seats.slice(0, visitors.length).entries()) {
    const guest = findMember(draft, visitors[index] ?? null) as SavedMember;
    guest.device = null;
    Object.assign(station, { match: key, guests: [...station.guests, guest.id] });
  }
}

/** The event's matches that could start if they had stations. */
export function waitingForStations(state: RoomState): Match[] {
  if (state.saved.stations.length === 0) return [];
  const lacksStation = (match: Match): boolean =>
    match.players.some((id) => {
      const station = homeOf(state, id);
      return station ? station.match !== match.key : needsStation(state, id);
    });
  return withoutFriendlies(plain(state.saved.matches)).filter(
    (match) => !match.playing && !isWindowKey(match.key) && lacksStation(match) && isWorthSeating(state, match),
  );
}

/** `turns` are those who wait for a station in a qualifying window, the next first. */
export function callToStations(draft: Draft, turns: readonly number[]): void {
  const { saved, live, now } = draft;
  if (saved.stations.length === 0) return;
  freeStations(draft);
  for (const id of turns) {
    const match = matchAt(plain(saved), windowKey(id));
    if (!plain(saved.stations).some((station) => station.match === null)) break;
    if (match && !match.playing) seat(draft, match, 1);
    if (plain(saved.stations).some((station) => station.match === windowKey(id))) live.turnSince[id] = now;
  }
  const waiting = waitingForStations(draft);
  for (const [index, match] of waiting.entries()) seat(draft, match, waiting.length - index);
}
