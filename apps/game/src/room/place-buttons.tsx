import { type Membership, memberOf, seatOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import type { RoomSession } from './room-session';

export interface RoomProps {
  session: RoomSession;
  membership: Membership;
}

/** A screen that leads into a room. */
export interface EntryProps {
  onBack(): void;
  onEnter(session: RoomSession): void;
}

/** The one thing to do next: for a player, to be ready; for anyone else, to ask for a seat. */
export function MainButton({ session, membership, readyLabel }: RoomProps & { readyLabel: string }): ReactElement {
  const { t } = useTranslation();
  const { room, id } = membership;
  const ready = memberOf(room, id)?.ready ?? false;
  if (seatOf(room, id) === null) return <QueueButton session={session} membership={membership} first />;
  return (
    <Button first onPress={() => session.client.send({ type: 'ready', ready: !ready })}>
      {ready ? t('room.notReady') : readyLabel}
    </Button>
  );
}

export function QueueButton({
  session,
  membership: { room, id },
  first,
}: RoomProps & { first?: boolean }): ReactElement {
  const { t } = useTranslation();
  const queued = room.queue.includes(id);
  return (
    <Button first={first} onPress={() => session.client.send({ type: 'seat', wanted: !queued })}>
      {t(queued ? 'room.leaveQueue' : room.seats.includes(null) ? 'room.takeSeat' : 'room.joinQueue')}
    </Button>
  );
}
