import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useTall } from '../../ui/pages';
import type { RoomProps } from '../room-props';
import { linkTo } from '../session/link-to';
import styles from './lobby.module.css';
import { QrCode } from './qr-code';

const MOST_ADDRESSES = 3;
const UNKNOWN = atom(null);

/** How friends get in: addresses to read out, and a link for their browsers. A guest's app may know of none. */
export function Invitation({ session, membership: { room, id } }: RoomProps): ReactElement | null {
  const { t } = useTranslation();
  const onLan = useStore(session.endpoint.invitations ?? UNKNOWN);
  const invitations = room.publicUrl ? [room.publicUrl] : onLan;
  const isTall = useTall();
  if (!invitations) return null;
  if (invitations.length === 0)
    return (
      <p className={`${styles.invitation} warning`} role="alert">
        {t('room.noNetwork')}
      </p>
    );
  const link = linkTo(invitations[0] ?? '');
  return (
    <section className={styles.invitation}>
      <h2>{t('room.invite')}</h2>
      {invitations.slice(0, MOST_ADDRESSES).map((address, index) => (
        <p key={address} className={index === 0 ? styles.address : 'note'}>
          {address}
        </p>
      ))}
      {room.locked && (
        <p>{room.host === id && session.client.pin ? `${t('room.pin')}: ${session.client.pin}` : t('room.locked')}</p>
      )}
      {room.browsers && (
        <>
          <QrCode link={link} size={isTall ? 120 : invitations.length === 1 && !room.locked ? 90 : 60} />
          {link !== invitations[0] && (
            <>
              <p className="note">{t('room.browserLink')}</p>
              <p>{link}</p>
            </>
          )}
        </>
      )}
    </section>
  );
}
