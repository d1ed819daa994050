import { ALL_MATCHES, entrantName, isHeld, isWindowOpen } from '@longbar/match';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeWindowClock } from '../../events/window-lines';
import { describeSome } from '../../text/describe';
import type { RoomProps } from '../room-props';
import { describeWindowState } from '../session/window-play';

const MOST_NAMED = 3;

/** For a station's screen in a qualifying window: the clock, and whose turn comes next. */
export function Turns({ session, membership }: RoomProps): ReactElement {
  const { t } = useTranslation();
  const { room, event } = membership;
  const clock = describeWindowClock(t, event, useStore(session.feeds.secondsLeft));
  const names = describeSome(
    room.turns.map((id) => entrantName(event, id)),
    MOST_NAMED,
    ', ',
  );
  const news = isHeld(room, ALL_MATCHES) ? t('window.held') : names && t('window.next', { names });
  return (
    <p className="note">
      <bdi>{isWindowOpen(event) ? [clock, news].filter(Boolean).join(' · ') : describeWindowState(t, membership)}</bdi>
    </p>
  );
}
