import {
  type DuelFixture,
  entrantName,
  fieldSizeOf,
  type Match,
  type RoomEvent,
  SEATS,
  type Seat,
  scheduleOf,
} from '@longbar/match';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bracket.module.css';
import type { BracketPart, DrawnMatch } from './bracket-parts';
import { describeFixture, describeStage } from './names';

interface Props {
  event: RoomEvent;
  /** One of the event's `bracketParts`. */
  part: BracketPart;
  /** The room's open matches, which are marked and show the games won so far. */
  open?: readonly Match[];
  /** The entrant whose path is marked. */
  own?: number;
  /** Makes each match a button. */
  onPick?(fixture: DuelFixture): void;
}

/** Lengths in columns and rows, for the style sheet to scale. */
function measured(lengths: Record<string, number>): CSSProperties {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [`--${name}`, length]));
}

type BoxProps = Omit<Props, 'part'> & { fixture: DuelFixture };

function Side({ event, fixture, open, own, seat, onPick }: BoxProps & { seat: Seat }): ReactElement {
  const { t } = useTranslation();
  const { key, result, players, bracket } = fixture;
  const id = players[seat];
  const isSaidByButton = onPick !== undefined;
  if (id === null) {
    // No line leads to a seat that another bracket fills, so words say where its player comes from.
    const source = scheduleOf(event).fixtures.find((each) => each.key === bracket?.from[seat]?.key);
    const isFromLower = bracket?.name === 'final' && seat === 1 && fieldSizeOf(event) > 2;
    const isNamed = source && (isFromLower || bracket?.from[seat]?.takes === 'loser');
    const origin =
      isNamed && t(`event.bracket.${isFromLower ? 'winner' : 'loser'}`, { stage: describeStage(t, event, source) });
    return (
      <span className={`${styles.side} ${styles.origin}`} aria-hidden={isSaidByButton}>
        {origin}
      </span>
    );
  }
  const score = result ?? open?.find((match) => match.key === key);
  const wins = score?.wins[score.players.indexOf(id)];
  const hasWon = result ? result.winner === id : undefined;
  return (
    <span className={styles.side} data-won={hasWon} data-own={id === own} aria-hidden={isSaidByButton}>
      <span className={styles.seed}>{scheduleOf(event).seeds.indexOf(id) + 1}</span>
      <bdi>{entrantName(event, id)}</bdi>
      {result?.ruling === 'walkover' ? (
        <span className={styles.walkover}>{hasWon && t('event.bracket.walkover')}</span>
      ) : (
        <span>{wins}</span>
      )}
    </span>
  );
}

function MatchBox(props: BoxProps): ReactElement {
  const { t } = useTranslation();
  const { event, fixture, open, onPick } = props;
  const sides = SEATS.map((seat) => <Side key={seat} {...props} seat={seat} />);
  const box = { className: styles.box, 'data-open': Boolean(open?.some(({ key }) => key === fixture.key)) };
  if (!onPick) return <div {...box}>{sides}</div>;
  const { who, outcome } = describeFixture(t, event, fixture);
  const label = `${describeStage(t, event, fixture)} ${who} ${outcome}`.trim();
  return (
    <button type="button" {...box} title={label} onClick={() => onPick(fixture)}>
      {sides}
    </button>
  );
}

/** The line from a match to the next: along its own row, up or down, and along the other's row. */
function Link({ from, to, own }: { from: DrawnMatch; to: DrawnMatch; own?: number }): ReactElement {
  const lengths = {
    column: from.column,
    span: to.column - from.column,
    row: Math.min(from.row, to.row),
    drop: Math.abs(to.row - from.row),
  };
  const isOwn = own !== undefined && from.fixture.result?.winner === own;
  return <div className={styles.link} style={measured(lengths)} data-up={to.row < from.row} data-own={isOwn} />;
}

/** One part of a knockout or a double elimination. It fills its parent's width, and takes its font. */
export function Bracket({ part, ...props }: Props): ReactElement {
  const { t } = useTranslation();
  const { side, columns, rows, matches } = part;
  return (
    <section className={styles.bracket} style={measured({ columns, rows })} aria-label={t(`event.bracket.${side}`)}>
      {matches.flatMap((to) =>
        to.feeders.map((from) => <Link key={from.fixture.key} from={from} to={to} own={props.own} />),
      )}
      {matches.map(({ fixture, column, row }, index) => {
        const stage = describeStage(t, props.event, fixture);
        const isThirdPlace = fixture.bracket?.name === 'third-place';
        return (
          <div key={fixture.key} className={styles.match} style={measured({ column, row })}>
            {(isThirdPlace || matches[index - 1]?.column !== column) && <p className={styles.stage}>{stage}</p>}
            <MatchBox {...props} fixture={fixture} />
          </div>
        );
      })}
    </section>
  );
}
