import { useStore } from '@nanostores/react';
import type { ReadableAtom } from 'nanostores';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { type Context2D, fill } from '../board/draw/canvas';
import { BLACK, WHITE } from '../board/draw/palette';
import { Picture } from '../board/live';
import type { RoomProps } from './place-buttons';

const MODULE = 2;
const MOST_ADDRESSES = 3;

function drawCode(context: Context2D, modules: boolean[][]): void {
  modules.forEach((row, y) => {
    for (const [x, dark] of row.entries()) fill(context, dark ? BLACK : WHITE, x * MODULE, y * MODULE, MODULE, MODULE);
  });
}

/** How friends get in: addresses to read out, and a link for their browsers. */
export function Invitation({
  session,
  membership: { room, id },
  addresses,
}: RoomProps & { addresses: ReadableAtom<string[]> }): ReactElement {
  const { t } = useTranslation();
  const invitations = useStore(addresses);
  if (invitations.length === 0)
    return (
      <p className="invitation warning" role="alert">
        {t('room.noNetwork')}
      </p>
    );
  const link = `http://${invitations[0]}`;
  const code = room.browsers && encode(link, { border: 2 });
  return (
    <section className="invitation">
      <h2>{t('room.invite')}</h2>
      {invitations.slice(0, MOST_ADDRESSES).map((address, index) => (
        <p key={address} className={index === 0 ? 'address' : 'note'}>
          {address}
        </p>
      ))}
      {room.locked && (
        <p>{room.host === id && session.client.pin ? `${t('room.pin')}: ${session.client.pin}` : t('room.locked')}</p>
      )}
      {code && (
        <>
          <Picture
            width={code.size * MODULE}
            height={code.size * MODULE}
            label={t('room.code')}
            draw={(context) => drawCode(context, code.data)}
          />
          <p className="note">{t('room.browserLink')}</p>
          <p className="link">{link}</p>
        </>
      )}
    </section>
  );
}
