// What the screen says in words: the stage, the calls and the latest results.
import {
  ALL_MATCHES,
  entrantName,
  type Fixture,
  isHeld,
  isPending,
  isQualifying,
  type Match,
  type Membership,
  scheduleOf,
  windowKey,
  withoutFriendlies,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { describeFixture, describeStage, matchesIn } from '../../events/names';
import { formatNumber } from '../../text/describe';
import { describeOpenMatch } from '../lobby/room-lists';
import { describeCalls, describeStation, stationFor } from '../session/next-up';

/** How many results the strip names, and how many of the matches that are not called yet. */
const LATEST = 3;
const LATER = 2;

export interface Call {
  key: string;
  stage: string;
  who: string;
  /** The stations that its players go to, or `''`. */
  where: string;
  status: 'called' | 'held' | 'playing' | 'later';
}

function callOf(t: TFunction, membership: Membership, match: Match): Call {
  const { room } = membership;
  const stations = room.stations.filter((station) => match.players.some((id) => stationFor(room, id) === station));
  const where = stations.map((station) => describeStation(t, station)).join(', ');
  const status = match.playing ? 'playing' : isHeld(room, match.key) ? 'held' : 'called';
  return { key: match.key, ...describeOpenMatch(t, membership, match), where, status };
}

/** In a qualifying window: who has each station, and who waits for one. */
function turnsOf(t: TFunction, membership: Membership): Call[] {
  const { room, event } = membership;
  const stage = t('event.stages.qualifier');
  const seated = room.matches
    .map((match) => ({ ...callOf(t, membership, match), stage, who: entrantName(event, match.players[0] ?? null) }))
    .filter(({ where }) => where);
  const waiting = room.turns.map(
    (id): Call => ({ key: windowKey(id), stage, who: entrantName(event, id), where: '', status: 'later' }),
  );
  return [...seated, ...waiting];
}

/** The matches whose players are known and that have no result: those that are called first, and the running ones last. */
export function callsOf(t: TFunction, membership: Membership): Call[] {
  const { room, event } = membership;
  if (room.progress === 'running' && isQualifying(event)) return turnsOf(t, membership);
  const open = withoutFriendlies(room.matches)
    .filter(({ players }) => !players.includes(null))
    .map((match) => callOf(t, membership, match));
  const later = (room.progress === 'running' ? matchesIn(event) : [])
    .filter((fixture) => isPending(fixture) && fixture.players.every((id) => id !== null))
    .filter((fixture) => !open.some(({ key }) => key === fixture.key))
    .map((fixture): Call => {
      const [stage, { who }] = [describeStage(t, event, fixture), describeFixture(t, event, fixture)];
      return { key: fixture.key, stage, who, where: '', status: 'later' };
    });
  const [waiting, playing] = [false, true].map((plays) =>
    open.filter(({ status }) => (status === 'playing') === plays),
  );
  return [...(waiting ?? []), ...later, ...(playing ?? [])];
}

/**
 * Who goes to which station, and the matches that are called. With none, the first of those that follow. In a window,
 * whoever has a station keeps it for several games, so those who wait for one are always named.
 */
export function nextCalls(t: TFunction, { room, event }: Membership, calls: readonly Call[]): string[] {
  const describe = ({ who, stage, status }: Call): string =>
    `${who} · ${status === 'held' ? t('audience.calls.held') : stage}`;
  const atStations = describeCalls(t, { ...room, matches: withoutFriendlies(room.matches) });
  const later = calls.filter(({ status }) => status === 'later').slice(0, LATER);
  if (isQualifying(event)) return [...atStations, ...later.map(describe)];
  const called = calls.filter(({ status }) => status === 'held' || status === 'called');
  return [...atStations, ...(called.length > 0 ? called : later).map(describe)];
}

/** The latest first. */
export function latestResults(t: TFunction, { room, event }: Membership): string[] {
  if (room.progress === 'running' && isQualifying(event))
    return event.attempts
      .filter(({ struck }) => !struck)
      .slice(-LATEST)
      .reverse()
      .map(({ player, result }) => `${entrantName(event, player)} · ${formatNumber(result.score)}`);
  // A walkover that follows from a withdrawal is in no log, and so counts as the oldest.
  const log = [...event.races, ...event.duels].map(({ key }) => key);
  const age = ({ key, stage }: Fixture): number =>
    event.plan.format === 'winner-stays' ? stage : log.lastIndexOf(key);
  return (room.progress === 'gathering' ? [] : matchesIn(event))
    .filter(({ result }) => result)
    .sort((a, b) => age(b) - age(a))
    .slice(0, LATEST)
    .map((fixture) => {
      const { who, outcome } = describeFixture(t, event, fixture);
      return `${fixture.kind === 'race' ? describeStage(t, event, fixture) : who} · ${outcome}`;
    });
}

/** The stage of the match on show, or else the earliest that is still to be played. */
export function describeProgress(t: TFunction, membership: Membership, shown: string | undefined): string {
  const { room, event } = membership;
  if (room.progress === 'gathering') return t('audience.gathering');
  if (room.progress === 'open') return t('formats.winner-stays.name');
  if (isQualifying(event)) return t('event.stages.qualifier');
  const { fixtures, due } = scheduleOf(event);
  const fixture = fixtures.find(({ key }) => key === shown) ?? due[0];
  return fixture ? describeStage(t, event, fixture) : t('audience.finished');
}

/** Why nothing goes on, or `''`. */
export function describeHalt(t: TFunction, { room, event }: Membership): string {
  if (room.progress === 'finished') return event.ended ? t('audience.ended') : '';
  return room.held.includes(ALL_MATCHES) ? t('audience.held') : '';
}
