import { hasFreeSeat, matchOf, memberOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import type { RoomProps } from '../room-props';
import { isEntrant } from '../session/next-up';

interface MainProps extends RoomProps {
  readyLabel: string;
  /** Ready gets the focus when the member is called. */
  takesFocus?: boolean;
}

/** The one thing to do next: for a player, to be ready; for anyone else, to ask for a place. */
export function MainButton({ session, membership, readyLabel, takesFocus }: MainProps): ReactElement {
  const { t } = useTranslation();
  const { room, id } = membership;
  const ready = memberOf(room, id)?.ready ?? false;
  if (!matchOf(room, id)) return <QueueButton session={session} membership={membership} first />;
  return (
    <Button first autoFocus={takesFocus} onPress={() => session.client.send({ type: 'ready', ready: !ready })}>
      {ready ? t('room.notReady') : readyLabel}
    </Button>
  );
}

/** Joins or leaves the queue. A member who has a seat or is in the event gets no such button. */
export function QueueButton({ session, membership, first }: RoomProps & { first?: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const { room, id } = membership;
  if (matchOf(room, id) || isEntrant(membership) || room.progress === 'finished') return null;
  const queued = room.queue.includes(id);
  const maySit = room.matches.some(hasFreeSeat);
  const labels =
    room.progress === 'gathering'
      ? (['room.watch', 'room.enter'] as const)
      : (['room.leaveQueue', maySit ? 'room.takeSeat' : 'room.joinQueue'] as const);
  return (
    // Someone who keeps pressing Enter must not leave the queue by it.
    <Button first={first && !queued} onPress={() => session.client.send({ type: 'seat', wanted: !queued })}>
      {t(labels[queued ? 0 : 1])}
    </Button>
  );
}
