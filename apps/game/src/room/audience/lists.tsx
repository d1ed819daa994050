import type { Membership, Room } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Line } from '../../events/standings';
import { QrCode } from '../lobby/qr-code';
import { MatchStatus } from '../lobby/room-lists';
import { linkTo } from '../session/link-to';
import type { WellFeeds } from '../session/well-feeds';
import { Fitted } from './fitted';
import styles from './lists.module.css';
import type { Call } from './news';
import { pageOf, useTurn } from './turns';

/** The rows of a column. A longer list turns its pages by itself, this often in milliseconds. */
export const ROWS = 13;
const PAGE_TIME = 4000;
/** The leaders stay in sight while the pages of a ranking turn. */
const FIXED_ROWS = 5;

/** In the game's pixels: how far a row is stretched to fill a panel. */
const HIGHEST_ROW = 24;

/** Names with a figure each, in as few of so many columns as they need. */
export function Names({
  lines,
  columns,
  rows: most = ROWS,
  ...panel
}: {
  lines: readonly Line[];
  columns: number;
  rows?: number;
  scale: number;
  width?: number;
}): ReactElement {
  const shown = pageOf(lines, most * columns, useTurn(PAGE_TIME), lines[0]?.place === undefined ? 0 : FIXED_ROWS);
  const rows = Math.ceil(shown.length / Math.max(1, Math.ceil(shown.length / most)));
  return (
    <Fitted {...panel}>
      <ol className={styles.names} style={{ gridTemplateRows: `repeat(${rows}, 1fr)`, maxHeight: rows * HIGHEST_ROW }}>
        {shown.map(({ id, place, name, value, tone, note }, index) => (
          <li
            key={id}
            data-leads={place === 1 && lines.some((line) => line.place !== 1)}
            data-odd={(index % rows) % 2 === 1}
          >
            {place !== undefined && <span className={styles.place}>{place || '-'}</span>}
            <bdi>{name}</bdi>
            {columns > 1 && note && <span className="note">{note}</span>}
            <span className="value" data-tone={tone}>
              {value}
            </span>
          </li>
        ))}
      </ol>
    </Fitted>
  );
}

export function Invitation({ room, size }: { room: Room; size: number }): ReactElement | null {
  const { t } = useTranslation();
  const address = room.publicUrl ?? room.addresses[0];
  if (!address) return null;
  return (
    <section className={`panel ${styles.invitation}`} style={{ width: size + 12 }}>
      <h2>{t('room.invite')}</h2>
      {room.browsers && <QrCode link={linkTo(address)} size={size} />}
      <p className="warning">{address}</p>
      {room.locked && <p>{t('room.locked')}</p>}
    </section>
  );
}

const CALL_ROWS = 8;

/** Who is called and where to, who comes after them, and who plays now. */
export function Calls({
  calls,
  membership: { room },
  feeds,
  scale,
}: {
  calls: readonly Call[];
  membership: Membership;
  feeds: WellFeeds;
  scale: number;
}): ReactElement {
  const { t } = useTranslation();
  // Of the matches that are not called yet, only as many as fill the first page.
  const later = calls.filter(({ status }) => status === 'later');
  const tooFar = later.slice(Math.max(0, CALL_ROWS - (calls.length - later.length)));
  const shown = pageOf(
    calls.filter((call) => !tooFar.includes(call)),
    CALL_ROWS,
    useTurn(PAGE_TIME),
  );
  return (
    <Fitted scale={scale}>
      <ol className={styles.calls} data-few={shown.length <= 3} style={{ maxHeight: 2 * shown.length * HIGHEST_ROW }}>
        {shown.map(({ key, stage, who, where, status }) => {
          const match = room.matches.find((each) => each.key === key && each.playing);
          return (
            <li key={key} data-call={status}>
              <bdi dir="ltr">{who}</bdi>
              <span className="help">{stage}</span>
              <span className="value">
                {match ? (
                  <MatchStatus room={room} match={match} feeds={feeds} />
                ) : (
                  (status === 'called' && where) || t(`audience.calls.${status === 'playing' ? 'called' : status}`)
                )}
              </span>
            </li>
          );
        })}
      </ol>
    </Fitted>
  );
}
