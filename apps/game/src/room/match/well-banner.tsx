import type { Forfeit, Room, RoomClient, RoundPhase, RoundPlayer, Seat } from '@longbar/match';
import { type ComponentProps, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner } from '../../board/well';
import { describeOwnGame } from '../session/handicaps';

/** No event says that snapshots have stopped, so this polls. */
export function everyQuarterSecond(look: () => void): () => void {
  const timer = setInterval(look, 250);
  return () => clearInterval(timer);
}

/** A player's handicap in words, to stand under the count. */
export function HandicapNote({ room, player }: { room: Room; player: RoundPlayer }): ReactElement | null {
  const { t } = useTranslation();
  const { level, party } = player.setup;
  const words = describeOwnGame(t, room, player.handicap, party && { level, ...party });
  return words ? <small className="note">{words}</small> : null;
}

/** Marks the well of a racer who has stopped before the game's end. */
export function OutBanner({ forfeit }: { forfeit: Forfeit }): ReactElement {
  const { t } = useTranslation();
  return <Banner tone="bad">{t(forfeit === 'conceded' ? 'match.conceded' : 'match.out')}</Banner>;
}

/** What is written across a well: the count, a pause, a lost signal or the verdict. */
export function WellBanner({
  client,
  phase,
  seat,
}: {
  /** Left out for a round that is not the client's main one. */
  client?: RoomClient;
  phase: RoundPhase;
  seat: Seat;
}): ReactElement | null {
  const { t } = useTranslation();
  const silent = useSyncExternalStore(everyQuarterSecond, () => client?.isSilent(seat));
  const cutOff = useSyncExternalStore(everyQuarterSecond, () => client?.isCutOff);
  const banner = (tone: ComponentProps<typeof Banner>['tone'], text: ReactNode): ReactElement => (
    <Banner tone={tone}>{text}</Banner>
  );
  if (phase.kind === 'countdown') {
    const isOwn = client?.shown?.own?.index === seat;
    const { room } = client?.membership ?? {};
    const player = room?.round?.players[seat];
    return banner(
      'count',
      <>
        {phase.count}
        {isOwn && <small>{t('match.you')}</small>}
        {room && player && <HandicapNote room={room} player={player} />}
      </>,
    );
  }
  if (phase.kind === 'result') {
    const { winner } = phase.verdict;
    return winner === null
      ? banner('warning', t('verdict.draw'))
      : winner === seat
        ? banner('good', t('match.winner'))
        : null;
  }
  if (phase.kind === 'playing' && phase.pause) {
    if (phase.pause.count !== null) return banner('resuming', phase.pause.count);
    return phase.pause.by === seat ? banner('warning', t('pause.title')) : null;
  }
  if (phase.kind === 'checking') return banner('warning', t('match.checking'));
  if (client && client.count > 0 && client.shown?.own?.index === seat) return banner('resuming', client.count);
  return silent
    ? banner(
        'bad',
        <>
          {t(cutOff ? 'match.cutOff' : 'match.silent')}
          <small className="note">{t(cutOff ? 'match.cutOffNote' : 'match.silentLimit')}</small>
        </>,
      )
    : null;
}

/** What is written across a well in a race, whose places show who has won. `children` stand under the count. */
export function RaceBanner({
  phase,
  isOwn,
  count,
  children,
}: {
  phase: RoundPhase;
  isOwn: boolean;
  /** The racer's own count, after a stall. */
  count?: number;
  children?: ReactNode;
}): ReactElement | null {
  const { t } = useTranslation();
  if (phase.kind === 'countdown')
    return (
      <Banner tone="count">
        {phase.count}
        {children}
      </Banner>
    );
  if (phase.kind === 'checking' && isOwn) return <Banner tone="warning">{t('match.checking')}</Banner>;
  const resumesIn = phase.kind === 'playing' && (phase.pause?.count || count);
  return resumesIn ? <Banner tone="resuming">{resumesIn}</Banner> : null;
}
