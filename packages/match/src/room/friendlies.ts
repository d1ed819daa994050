// Friendlies: single games, as many as they like, for two who have no match left in the running tournament. A friendly
// is an open match that no fixture stands behind. It is called off as soon as the event needs a player or a device of it.
import { isPending } from '../formats/fixture';
import { scheduleOf } from '../formats/formats';
import { isQualifying, isSeeded } from '../formats/window';
import { LIMITS } from '../model/limits';
import { friendlyKey, hasFreeSeat, isFriendly, type Match, matchOf, newMatch, withoutFriendlies } from '../model/match';
import { type Station, stationOfGuest } from '../model/person';
import type { ClientMessageOf } from '../protocol/messages';
import type { SavedMember } from '../saved/saved-room';
import { abortRound, endMatch } from './match';
import { type Draft, deviceOf, eventOf, findMember, isPresent, plain, progressOf, type RoomState } from './state';
import { spareSeats, stationAt, waitingForStations } from './stations';

function friendliesOf({ saved }: RoomState): Match[] {
  return saved.matches.filter(({ key }) => isFriendly(key));
}

/** Tells whether the event can spare a member: it has no match left, and nobody is called to its device. */
function sparedBy(state: RoomState): (id: number) => boolean {
  const { fixtures } = scheduleOf(eventOf(state));
  const needed = new Set(fixtures.filter(isPending).flatMap(({ players }) => players));
  const called = withoutFriendlies(plain(state.saved.matches)).flatMap(({ players }) => players);
  const devices = new Set(called.map((id) => deviceOf(state, id)));
  return (id) => !needed.has(id) && (deviceOf(state, id) === null || !devices.has(deviceOf(state, id)));
}

/** Who could ask for a friendly now. Those who would need a station cannot while the event waits for one. */
export function freeForFriendlies(state: RoomState): number[] {
  const event = eventOf(state);
  if (progressOf(state) !== 'running' || !isSeeded(event.plan.format) || isQualifying(event)) return [];
  const isSpared = sparedBy(state);
  const areStationsFree = waitingForStations(state).length === 0;
  const isFree = ({ id, kind, device, arriving }: SavedMember): boolean =>
    kind === 'person' &&
    !arriving &&
    isSpared(id) &&
    !matchOf(plain(state.saved), id) &&
    (areStationsFree || (device !== null && !stationAt(state, id)));
  return plain(state.saved.members).flatMap((member) => (isFree(member) ? member.id : []));
}

export function takeFriendly(draft: Draft, command: ClientMessageOf<'friendly'>, sender: SavedMember): void {
  const { saved } = draft;
  const station = stationOfGuest(saved, sender.id) ?? stationAt(draft, sender.id);
  if (command.wanted) {
    const member = findMember(draft, command.member ?? sender.id);
    const maySpeak = member && (member.device === null ? station : member.device === sender.device);
    if (maySpeak && freeForFriendlies(draft).includes(member.id)) join(draft, member, station);
    return;
  }
  const match = friendliesOf(draft).find(({ key, players }) => players.includes(sender.id) || key === station?.match);
  if (match && !match.playing) callOffFriendly(draft, match);
}

/** Takes the free seat beside someone who waits, or else waits for an opponent. */
function join(draft: Draft, { id, device }: SavedMember, station: Station | undefined): void {
  const { saved } = draft;
  const friendlies = friendliesOf(draft);
  const isOffered = ({ key, players: [first = null] }: Match): boolean =>
    station?.match
      ? station.match === key && spareSeats(draft, station, [first]) > 0
      : isPresent(draft, first) || stationOfGuest(saved, first) !== undefined;
  const offer = friendlies.find((match) => hasFreeSeat(match) && isOffered(match));
  if (!offer && (station?.match || friendlies.length >= LIMITS.friendlies)) return;
  const key = offer?.key ?? friendlyKey(++saved.lastId);
  if (offer) offer.players[1] = id;
  else saved.matches.push(newMatch(key, [id, null]));
  if (station) Object.assign(station, { match: key, guests: [...station.guests, ...(device === null ? [id] : [])] });
  Object.assign(draft.live.presence[id] ?? {}, { watching: null });
}

function callOffFriendly(draft: Draft, match: Match): void {
  abortRound(draft, match, 'friendly');
  endMatch(draft, match, null);
}

/** Calls off the friendlies that cannot go on. A game that is running when the tournament ends may be finished. */
export function tendFriendlies(draft: Draft): void {
  const { saved, live } = draft;
  const friendlies = friendliesOf(draft);
  if (friendlies.length === 0) return;
  const progress = progressOf(draft);
  const isSpared = sparedBy(draft);
  for (const match of friendlies) {
    const { key, playing } = match;
    const hasPlace = (id: number): boolean => {
      const station = stationOfGuest(saved, id) ?? stationAt(draft, id);
      // A running game waits for its verdict, whoever has gone.
      return station ? station.match === key : playing || Boolean(deviceOf(draft, id) && !live.presence[id]?.longAway);
    };
    const goesOn = match.players.every((id) => id === null || (isSpared(id) && hasPlace(id)));
    if (!goesOn || !(progress === 'running' || (progress === 'finished' && playing))) callOffFriendly(draft, match);
  }
}

/**
 * If a match of the event waits for a station, frees those of one friendly, if possible of one that is between games.
 * Tells whether it did.
 */
export function makeWay(draft: Draft): boolean {
  const seated = friendliesOf(draft).filter(({ key }) => draft.saved.stations.some(({ match }) => match === key));
  const match = seated.find(({ playing }) => !playing) ?? seated.at(-1);
  if (!match || waitingForStations(draft).length === 0) return false;
  callOffFriendly(draft, match);
  return true;
}

export function callOffFriendlies(draft: Draft): void {
  for (const match of friendliesOf(draft)) callOffFriendly(draft, match);
}
