import { memberOf, type Room } from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

function describeHost(t: TFunction, room: Room): string {
  const host = memberOf(room, room.host);
  if (!host) return t('room.noHost');
  const { name, connected } = host;
  if (!connected) return t('room.hostAway', { name });
  return room.standIn ? t('room.standIn', { name, host: room.standIn.for.name }) : t('room.hostIs', { name });
}

/** Who is in charge of the room. The host also sees here if the room cannot save. */
export function HostLine({ room, own }: { room: Room; own: number }): ReactElement {
  const { t } = useTranslation();
  if (room.unsaved && (own === room.host || own === room.owner))
    return (
      <p className="fault" role="alert">
        {t('room.unsaved')}
      </p>
    );
  return <p className="note">{describeHost(t, room)}</p>;
}
