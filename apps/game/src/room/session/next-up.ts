import {
  activeEntrants,
  entrantName,
  type Fixture,
  hasBracket,
  hasFreeSeat,
  isFriendly,
  isHeld,
  isPending,
  isQualifying,
  type Membership,
  matchOf,
  memberOf,
  type Room,
  type Source,
  type Station,
  scheduleOf,
  stationOfGuest,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { formatOrdinal } from '../../text/describe';
import { describeWindowState } from './window-play';

type Member = Omit<Membership, 'shown'>;

export function isEntrant({ id, room, event }: Member): boolean {
  return room.progress === 'running' && activeEntrants(event).includes(id);
}

/** The station at which a member plays its open match, once it has one. */
export function stationFor(room: Room, id: number | null): Station | undefined {
  const device = memberOf(room, id)?.device;
  const station =
    stationOfGuest(room, id) ?? room.stations.find(({ keeper }) => memberOf(room, keeper)?.device === device);
  const match = matchOf(room, id);
  return match && station?.match === match.key && station.guests.every((guest) => match.players.includes(guest))
    ? station
    : undefined;
}

export function describeStation(t: TFunction, { number }: Station): string {
  return t('station.name', { number });
}

/** Who goes to which station, for the matches that are about to start. */
export function describeCalls(t: TFunction, room: Room): string[] {
  return room.stations.flatMap((station) => {
    const called = room.members.filter(({ id }) => stationFor(room, id) === station && !matchOf(room, id)?.playing);
    return called.length > 0 ? `${describeStation(t, station)}: ${called.map(({ name }) => name).join(', ')}` : [];
  });
}

export function hasGamesLeft(member: Member): boolean {
  const { fixtures } = scheduleOf(member.event);
  if (isQualifying(member.event)) return isEntrant(member);
  return isEntrant(member) && fixtures.some((fixture) => isPending(fixture) && fixture.players.includes(member.id));
}

/** The match whose winner or loser takes a bracket's empty seat. A bye passes on whoever comes to it. */
function feederOf(fixtures: readonly Fixture[], fixture: Fixture): { feeder: Fixture; takes: Source['takes'] } | null {
  const sources = (fixture.kind === 'duel' && fixture.bracket?.from) || [];
  for (const source of sources) {
    const feeder = fixtures.find(({ key }) => key === source?.key);
    if (!source || !feeder || feeder.result) continue;
    if (isPending(feeder)) return { feeder, takes: source.takes };
    const earlier = source.takes === 'winner' && feederOf(fixtures, feeder);
    if (earlier) return earlier;
  }
  return null;
}

function nextInEvent(t: TFunction, { id, room, event }: Member): string {
  const { fixtures, standings } = scheduleOf(event);
  const next = fixtures.find((fixture) => isPending(fixture) && fixture.players.includes(id));
  const place = formatOrdinal(t, standings.find((row) => row.id === id)?.place ?? 1);
  if (!next) return t(hasBracket(event.plan.format) ? 'next.out' : 'next.done', { place });
  if (next.kind === 'race') return t('next.nextRace');
  const opponent = next.players.find((each) => each !== id);
  if (opponent)
    return t(matchOf(room, opponent) ? 'next.afterTheirs' : 'next.later', { name: entrantName(event, opponent) });
  const source = feederOf(fixtures, next);
  const [first, second] = source?.feeder.players.map((each) => entrantName(event, each)) ?? [];
  return source && first && second ? t(`next.${source.takes}Of`, { first, second }) : t('next.unknown');
}

/** What comes next for a member, in one sentence. */
export function describeNext(t: TFunction, member: Member): string {
  const { id, room, event } = member;
  if (isQualifying(event)) return describeWindowState(t, member);
  const match = matchOf(room, id);
  const queued = room.queue.indexOf(id) + 1;
  if (match) {
    const opponent = memberOf(room, match.players.find((each) => each !== id) ?? null);
    if (!opponent) return t('next.alone');
    if (isFriendly(match.key)) return t('next.friendly', { name: opponent.name });
    if (isHeld(room, match.key)) return t('next.held');
    const devices = match.players.map((each) => memberOf(room, each)?.device ?? null);
    const isBusy = room.members.some(
      (each) =>
        !match.players.includes(each.id) &&
        each.device !== null &&
        devices.includes(each.device) &&
        matchOf(room, each.id)?.playing,
    );
    if (isBusy && !match.playing) return t('next.deviceBusy');
    if (!match.race && opponent.device === null && !stationFor(room, opponent.id))
      return t('next.noStation', { name: opponent.name });
    const ready = match.players.filter((each) => memberOf(room, each)?.ready).length;
    return match.race
      ? t(event.plan.format === 'party' ? 'party.waiting' : 'next.race', { ready, all: match.players.length })
      : t('next.play', { name: opponent.name });
  }
  const offer = room.freeForFriendlies.includes(id) && room.matches.find(hasFreeSeat);
  if (offer) return t('next.friendlyWanted', { name: memberOf(room, offer.players[0])?.name });
  if (isEntrant(member)) return nextInEvent(t, member);
  const standing = room.progress === 'finished' && scheduleOf(event).standings.find((row) => row.id === id);
  if (standing) return t('next.finished', { place: formatOrdinal(t, standing.place) });
  if (room.progress === 'gathering' && room.host === id && !room.startsAt) return t('next.youStart');
  if (!queued) return t('next.watching');
  if (room.progress === 'gathering')
    return room.startsAt ? t('next.startsAt', { here: room.queue.length, all: room.startsAt }) : t('next.entered');
  if (room.progress === 'running') return t(room.host === id ? 'next.lateHost' : 'next.late');
  if (room.progress === 'finished') return t('next.nextEvent');
  return t('next.queued', { place: formatOrdinal(t, queued) });
}

function onlyLendsDevice(member: Member): boolean {
  const { id, room } = member;
  return room.stations.some(({ keeper }) => keeper === id) && !isEntrant(member) && !matchOf(room, id);
}

/** For several people at one device, what comes next for each. A station's guests need no word of who lent it. */
export function describeNextHere(t: TFunction, here: readonly Member[]): string {
  const people = here.filter((each) => here.length === 1 || !onlyLendsDevice(each));
  const describe = (each: Member): string => `${memberOf(each.room, each.id)?.name}: ${describeNext(t, each)}`;
  return people.map(people.length > 1 ? describe : (each) => describeNext(t, each)).join(' · ');
}

/** Names the match that waits for a member, or is empty. The name changes only when the member is called to another. */
export function callOf({ id, room }: Membership): string {
  const match = matchOf(room, id);
  if (!match || match.players.includes(null)) return '';
  return match.race ? match.key : [match.key, ...match.players].join();
}
