import {
  isFriendly,
  isHeld,
  isWindowKey,
  type Match,
  type Membership,
  matchOf,
  memberOf,
  type Room,
  scheduleOf,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure } from '../../board/live';
import { MatchRow } from '../../events/fixture-list';
import { describeStage } from '../../events/names';
import { PagedNames } from '../../events/paged-names';
import { describeRecord, type Line } from '../../events/standings';
import { formatNumber, formatOrdinal } from '../../text/describe';
import { usePages, useRows } from '../../ui/pages';
import type { RoomProps } from '../room-props';
import { describeNextGame } from '../session/handicaps';
import { describeStation, isEntrant, stationFor } from '../session/next-up';
import type { WellFeeds } from '../session/well-feeds';
import { awaitsStart, statusOf } from './room-facts';

/** Everyone in the room, with what they are doing: entrants by seed, then players, the queue, and watchers. */
export function peopleOf(t: TFunction, { room, event }: Membership): Line[] {
  const schedule = scheduleOf(event);
  const seeds = room.progress === 'running' ? schedule.seeds : [];
  const seated = room.matches.flatMap(({ players }) => players);
  const order = new Set([...seeds, ...seated, ...room.queue, ...room.members.map(({ id }) => id)]);
  return [...order].flatMap((each) => {
    const member = memberOf(room, each);
    if (!member) return [];
    const { id, name } = member;
    const match = matchOf(room, id);
    const queued = room.queue.indexOf(id) + 1;
    const standing = schedule.standings.find((row) => row.id === id);
    const record = standing && room.progress !== 'gathering' ? describeRecord(t, event, standing) : '';
    const isAway = !member.connected && member.device !== null;
    const lent = room.stations.find(({ keeper }) => keeper === id);
    const doing = (): string => {
      if (isFriendly(match?.key) && !isAway) return t('friendly.name');
      if (match?.playing) return t('room.statuses.playing');
      const station = stationFor(room, id);
      if (station && !member.ready) return describeStation(t, station);
      if (member.arriving) return t('room.statuses.arriving');
      if ((match && !isWindowKey(match.key)) || isAway) return t(`room.statuses.${statusOf(member)}`);
      if (awaitsStart(room, id)) return t('room.statuses.entered');
      if (queued && room.progress !== 'open') return t('room.statuses.late');
      if (queued) return t('room.statuses.queued', { place: formatOrdinal(t, queued) });
      if (isEntrant({ id, room, event }) || record) return '';
      return lent
        ? describeStation(t, lent)
        : t(member.device === null ? 'room.statuses.expected' : 'room.statuses.watching');
    };
    const tone = isAway ? 'bad' : member.ready ? 'good' : undefined;
    const look = member.cpu ? undefined : member.look;
    return { id, name, look, note: describeNextGame(t, room, member), value: doing() || record, tone };
  });
}

export function People({ membership, rows }: RoomProps & { rows: number }): ReactElement {
  const { t } = useTranslation();
  return <PagedNames lines={peopleOf(t, membership)} rows={rows} own={membership.id} />;
}

export function describeOpenMatch(
  t: TFunction,
  { room, event }: Membership,
  match: Match,
): { stage: string; who: string } {
  const fixture = scheduleOf(event).fixtures.find(({ key }) => key === match.key);
  const [first, second] = match.players.map((id) => memberOf(room, id)?.name ?? '-');
  if (isWindowKey(match.key)) return { stage: t('window.title'), who: first ?? '' };
  const seats = t('event.stages.seats', { stage: room.matches.findIndex(({ key }) => key === match.key) + 1 });
  return {
    stage: fixture ? describeStage(t, event, fixture) : isFriendly(match.key) ? t('friendly.name') : seats,
    who: match.race ? t('event.racers', { racers: match.players.length }) : t('event.versus', { first, second }),
  };
}

/** A running match's scores as they change, or else what it waits for. */
export function MatchStatus({ room, match, feeds }: { room: Room; match: Match; feeds: WellFeeds }): ReactElement {
  const { t } = useTranslation();
  const series = match.wins.some(Boolean) ? `${match.wins.join('-')} ` : '';
  const stations = room.stations.filter((station) => match.players.some((id) => stationFor(room, id) === station));
  const status = match.playing ? 'playing' : isHeld(room, match.key) ? 'held' : 'due';
  const where = status === 'due' && stations.map((station) => describeStation(t, station)).join(', ');
  if (!match.playing || match.race) return <>{series + (where || t(`room.statuses.${status}`))}</>;
  const text = (scores: ReturnType<WellFeeds['scores']['get']>): string =>
    match.players.map((id) => formatNumber(scores.find(([player]) => player === id)?.[2] ?? 0)).join(' : ');
  return <Figure feed={feeds.scores} name="live" text={text} />;
}

export function OpenMatches({
  session,
  membership,
  rows,
  onPick,
}: RoomProps & { rows: number; onPick(match: Match): void }): ReactElement {
  const { t } = useTranslation();
  const { room } = membership;
  const { shown, pager } = usePages(room.matches, useRows(rows));
  return (
    <div>
      {shown.length === 0 && <p className="help">{t('room.noMatches')}</p>}
      {shown.map((match) => (
        <MatchRow key={match.key} {...describeOpenMatch(t, membership, match)} onPress={() => onPick(match)}>
          {room.watching === match.key && !match.playing ? (
            t('room.statuses.watching')
          ) : (
            <MatchStatus room={room} match={match} feeds={session.feeds} />
          )}
        </MatchRow>
      ))}
      {pager}
    </div>
  );
}
