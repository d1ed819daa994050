import { type DuelFixture, entrantName, type Room, type RoomEvent, SEATS, scheduleOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeStage } from '../../events/names';
import styles from './bracket.module.css';

/** The most matches in a column. A stage that has more is dropped once it is over, and split to both sides until then. */
const MOST_ON_ONE_SIDE = 8;

function Tie({ event, room, fixture }: { event: RoomEvent; room: Room; fixture: DuelFixture }): ReactElement {
  const { t } = useTranslation();
  const { key, result, players, bye } = fixture;
  const open = room.matches.find((match) => match.key === key);
  const { seeds } = scheduleOf(event);
  if (players.every((id) => id === null))
    return <div className={`${styles.tie} note`}>{describeStage(t, event, fixture)}</div>;
  return (
    <div className={styles.tie} data-bye={bye} data-open={open !== undefined}>
      {SEATS.map((seat) => {
        const id = players[seat];
        const wins =
          id === null ? undefined : (result?.wins[result.players.indexOf(id)] ?? open?.wins[open.players.indexOf(id)]);
        return (
          <p key={seat} data-won={result ? result.winner === id : undefined}>
            <span className="note">{id !== null && seeds.indexOf(id) + 1}</span>
            <bdi>{entrantName(event, id)}</bdi>
            <span>{wins}</span>
          </p>
        );
      })}
    </div>
  );
}

/** A knockout, from its first stage to the final. */
export function Bracket({ event, room }: { event: RoomEvent; room: Room }): ReactElement {
  const duels = scheduleOf(event).fixtures.filter((fixture) => fixture.kind === 'duel');
  const all = [...new Set(duels.map(({ stage }) => stage))].map((stage) =>
    duels.filter((each) => each.stage === stage),
  );
  const stages = all.filter(
    (stage) => stage.length <= MOST_ON_ONE_SIDE || stage.some(({ bye, result }) => !bye && !result),
  );
  const isSplit = (stages[0]?.length ?? 0) > MOST_ON_ONE_SIDE;
  const half = (side: number): DuelFixture[][] =>
    stages.slice(0, 2).map((stage) => stage.slice((side * stage.length) / 2, ((side + 1) * stage.length) / 2));
  const columns = isSplit ? [...half(0), ...half(1).reverse()] : stages;
  return (
    <div className={styles.bracket} data-split={isSplit}>
      {columns.map((fixtures) => (
        <div key={fixtures[0]?.key}>
          {fixtures.map((fixture) => (
            <div key={fixture.key} className={styles.branch}>
              <Tie event={event} room={room} fixture={fixture} />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
