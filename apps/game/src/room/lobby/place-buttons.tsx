import { hasFreeSeat, type Match, matchOf, memberOf } from '@longbar/match';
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

/**
 * The one thing to do next: for the players at this device, to be ready; for anyone else, to ask for a place. At a
 * station, only those who have sat down for its match go on by this button.
 */
export function MainButton({ session, membership, readyLabel, takesFocus }: MainProps): ReactElement | null {
  const { t } = useTranslation();
  const { room } = membership;
  const { endpoint } = session;
  const { station, all: people } = session.people;
  const isAtStation = (match?: Match): boolean => match?.key === station?.match && Boolean(match?.games.length);
  const called = (endpoint.kind === 'local' ? people.slice(0, 1) : people).filter(({ client }) => {
    const match = matchOf(room, client.membership?.id ?? null);
    return match && (!station || isAtStation(match));
  });
  const ready = called.every(({ client }) => memberOf(room, client.membership?.id)?.ready);
  if (called.length === 0) return <QueueButton session={session} membership={membership} first />;
  const toggle = (): void => {
    for (const { client } of called) client.send({ type: 'ready', ready: !ready });
  };
  return (
    <Button first autoFocus={takesFocus} onPress={toggle}>
      {ready ? t('room.notReady') : readyLabel}
    </Button>
  );
}

/** Joins or leaves the queue. A member who has a seat or is in the event gets no such button. */
export function QueueButton({
  session,
  membership,
  first,
  className,
}: RoomProps & { first?: boolean; className?: string }): ReactElement | null {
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
    <Button
      className={className}
      first={first && !queued}
      onPress={() => session.people.withId(id)?.client.send({ type: 'seat', wanted: !queued })}
    >
      {t(labels[queued ? 0 : 1])}
    </Button>
  );
}
