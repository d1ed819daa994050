import { type Membership, type Room, scheduleOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Stage } from '../../board/stage';
import { Bracket } from '../../events/bracket';
import { bracketParts } from '../../events/bracket-parts';
import { describeTitle } from '../../events/names';
import { Podium } from '../../events/podium';
import { type Line, linesOf, NameList } from '../../events/standings';
import { useDisplay } from '../../ui/services';
import { QrCode } from '../lobby/qr-code';
import { describeOpenMatch, peopleOf } from '../lobby/room-lists';
import { describeOptions } from '../options/describe-options';
import { describeCalls } from '../session/next-up';
import styles from './audience.module.css';
import { useTurn } from './ticker';

const SIZE = { width: 620, height: 350 };
/** A list that is longer than its columns turns its pages by itself, this often in milliseconds. */
const PAGE_TIME = 8000;
const ROWS = 16;
/** So few names have room for the large face. */
const MOST_LARGE = 12;
/** The longest line at the foot that has room for the large face. */
const MOST_LARGE_LETTERS = 36;

function Names({ lines, columns }: { lines: readonly Line[]; columns: number }): ReactElement {
  const perPage = ROWS * columns;
  const page = useTurn(PAGE_TIME) % Math.max(1, Math.ceil(lines.length / perPage));
  const shown = lines.slice(page * perPage, (page + 1) * perPage);
  const large = lines.length <= MOST_LARGE;
  return (
    <div className={`panel ${styles.list}`} data-large={large}>
      <NameList lines={shown} rows={large ? MOST_LARGE : Math.ceil(shown.length / columns)} />
    </div>
  );
}

function Invitation({ room, size }: { room: Room; size: number }): ReactElement | null {
  const { t } = useTranslation();
  const [address] = room.addresses;
  if (!address) return null;
  return (
    <section className={`panel ${styles.join}`}>
      <h2>{t('room.invite')}</h2>
      {room.browsers && <QrCode link={`http://${address}`} size={size} />}
      <p className="warning">{address}</p>
      {room.locked && <p>{t('room.locked')}</p>}
    </section>
  );
}

/** What the screen shows while no game is on: how to join, the bracket or the table, and at last the podium. */
export function Board({ membership }: { membership: Membership }): ReactElement {
  const { room, event } = membership;
  const { t } = useTranslation();
  const display = useDisplay();
  const schedule = room.progress !== 'gathering' && scheduleOf(event).standings.length > 0 ? scheduleOf(event) : null;
  const plan = schedule ? event.plan : room.options.plan;
  const due = room.matches.filter(({ players }) => !players.includes(null));
  const turn = useTurn(PAGE_TIME / 2);
  const next = due[turn % Math.max(1, due.length)];
  const about = next && describeOpenMatch(t, membership, next);
  const calls = describeCalls(t, room);
  const call = calls[turn % Math.max(1, calls.length)];
  const coming = call ?? (next?.race ? about?.stage : about?.who);

  function body(): ReactElement {
    if (!schedule || schedule.seeds.length === 0) {
      const people = peopleOf(t, membership).map((line) => ({ ...line, value: '' }));
      return (
        <>
          <Invitation room={room} size={240} />
          {people.length > 0 && <Names lines={people} columns={2} />}
        </>
      );
    }
    const lines = linesOf(t, event, schedule.standings);
    if (schedule.winners.length > 0)
      return (
        <>
          <div className={`panel ${styles.winners}`}>
            <Podium standings={schedule.standings} />
          </div>
          {lines.length > 3 && <Names lines={lines} columns={1} />}
        </>
      );
    const parts = bracketParts(event, { columns: 4, rows: 8 });
    const part = parts[Math.floor(turn / 2) % parts.length];
    if (part) return <Bracket event={event} part={part} open={room.matches} />;
    return (
      <>
        <Names lines={lines} columns={2} />
        <Invitation room={room} size={120} />
      </>
    );
  }

  return (
    <Stage display={{ ...display, touch: false }} wide={SIZE} narrow={SIZE}>
      {() => (
        <div className={styles.board} style={SIZE}>
          <h1 className="panel">
            <bdi>{describeTitle(t, { plan })}</bdi>
          </h1>
          <div>{body()}</div>
          <footer className="panel" data-large={coming !== undefined && coming.length <= MOST_LARGE_LETTERS}>
            <bdi>{coming ?? describeOptions(t, room.options).slice(0, 4).join(' - ')}</bdi>
          </footer>
        </div>
      )}
    </Stage>
  );
}
