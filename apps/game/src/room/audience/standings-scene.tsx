import { isPending, type Membership, scheduleOf } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StageRoom } from '../../board/stage';
import { Bracket } from '../../events/bracket';
import { bracketParts, showsBracket } from '../../events/bracket-parts';
import { Podium } from '../../events/podium';
import { linesOf } from '../../events/standings';
import { peopleOf } from '../lobby/room-lists';
import { Fitted } from './fitted';
import { Invitation, Names } from './lists';
import styles from './standings-scene.module.css';
import { useTurn } from './turns';
import type { View } from './views';

/** In the game's pixels. */
const CODE = { large: 148, small: 112 };
const TABLE_BESIDE_PODIUM = 140;

/** What fits with lettering of two pixels at 1280 by 720, and the least width of a column. */
const PART = { columns: 5, rows: 8 };
const COLUMN = 118;
/** In milliseconds. */
const PART_TIME = 8000;

/** A large bracket's parts in turn: those where someone has a match to play, unless it is to be shown `whole`. */
function TurningBracket({
  membership: { room, event },
  scale,
  whole,
}: {
  membership: Membership;
  scale: number;
  whole: boolean;
}): ReactElement | null {
  // A short look at the bracket must not always begin with the same part.
  const [first] = useState(() => Math.floor(performance.now() / PART_TIME));
  const turn = first + useTurn(PART_TIME);
  const all = bracketParts(event, PART);
  const current = all.filter(({ matches }) =>
    matches.some(({ fixture }) => isPending(fixture) && !fixture.players.includes(null)),
  );
  const parts = whole || current.length === 0 ? all : current;
  const part = parts[turn % parts.length];
  if (!part) return null;
  return (
    <Fitted scale={scale}>
      <div className={styles.bracket} style={{ minWidth: part.columns * COLUMN }}>
        <Bracket event={event} part={part} open={room.matches} />
      </div>
    </Fitted>
  );
}

/** How to join, then the bracket or the table, and at last the podium. `view` keeps it to the bracket or the table. */
export function StandingsScene({
  membership,
  view,
  space: { scale },
}: {
  membership: Membership;
  view: View | null;
  space: StageRoom;
}): ReactElement {
  const { t } = useTranslation();
  const { room, event } = membership;
  const { standings, seeds, winners, finished } = scheduleOf(event);
  if (room.progress === 'gathering' || standings.length === 0 || (seeds.length === 0 && !finished)) {
    const people = peopleOf(t, membership).map((line) => ({ ...line, value: '' }));
    return (
      <>
        <Invitation room={room} size={CODE.large} />
        {people.length > 0 && <Names lines={people} columns={3} scale={scale} />}
      </>
    );
  }
  const lines = linesOf(t, event, standings);
  if (winners.length > 0 && view !== 'bracket' && view !== 'table')
    return (
      <>
        <Fitted scale={scale}>
          <div className={styles.winners}>
            <Podium standings={standings} />
          </div>
        </Fitted>
        {lines.length > 3 && <Names lines={lines} columns={1} scale={scale} width={TABLE_BESIDE_PODIUM} />}
      </>
    );
  if (view !== 'table' && showsBracket(event))
    return <TurningBracket membership={membership} scale={scale} whole={view === 'bracket'} />;
  // Anyone may still join winner stays.
  const isOpen = room.progress === 'open' && view === null;
  return (
    <>
      <Names lines={lines} columns={isOpen ? 2 : 3} scale={scale} />
      {isOpen && <Invitation room={room} size={CODE.small} />}
    </>
  );
}
