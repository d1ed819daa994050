import type { Membership } from '@longbar/match';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeTitle } from '../../events/names';
import { describeOpenMatch, MatchStatus } from '../lobby/room-lists';
import { describeCalls } from '../session/next-up';
import type { WellFeeds } from '../session/well-feeds';
import styles from './audience.module.css';

/** Counts up every so many milliseconds, for what is shown in turns. */
export function useTurn(milliseconds: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return turn;
}

/** The line under the wells: in turn, each call to a station, each other match that is running, and what is on show. */
export function Ticker({ feeds, membership }: { feeds: WellFeeds; membership: Membership }): ReactElement {
  const { t } = useTranslation();
  const { room } = membership;
  const { matches } = room;
  const shown = matches.find(({ key }) => key === room.round?.match);
  const others = matches.filter((match) => match.playing && match !== shown);
  const calls = describeCalls(t, room);
  const turn = useTurn(4000) % (calls.length + others.length + 1);
  const other = others[turn - calls.length];
  const stage = shown && room.progress === 'running' && describeOpenMatch(t, membership, shown).stage;
  return (
    <footer className={styles.ticker}>
      {other ? (
        <>
          <bdi>{describeOpenMatch(t, membership, other).who}</bdi>{' '}
          <MatchStatus room={room} match={other} feeds={feeds} />
        </>
      ) : (
        <bdi>{calls[turn] ?? [describeTitle(t, room.options), stage].filter(Boolean).join(' - ')}</bdi>
      )}
    </footer>
  );
}
