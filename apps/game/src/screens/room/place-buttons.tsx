import { memberOf, seatOf, type Visit } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import type { Party } from '../../play/party';

export interface RoomProps {
  party: Party;
  visit: Visit;
}

/** The one thing to do next: for a player, to be ready; for anyone else, to ask for a seat. */
export function MainButton({ party, visit, readyLabel }: RoomProps & { readyLabel: string }): ReactElement {
  const { t } = useTranslation();
  const { room, id } = visit;
  const ready = memberOf(room, id)?.ready ?? false;
  if (seatOf(room, id) === null) return <QueueButton party={party} visit={visit} first />;
  return (
    <Button first onPress={() => party.client.send({ type: 'ready', ready: !ready })}>
      {ready ? t('room.notReady') : readyLabel}
    </Button>
  );
}

export function QueueButton({ party, visit: { room, id }, first }: RoomProps & { first?: boolean }): ReactElement {
  const { t } = useTranslation();
  const queued = room.queue.includes(id);
  return (
    <Button first={first} onPress={() => party.client.send({ type: 'seat', wanted: !queued })}>
      {t(queued ? 'room.leaveQueue' : room.seats.includes(null) ? 'room.takeSeat' : 'room.joinQueue')}
    </Button>
  );
}
