import { attemptsOf, type DuelFixture, entrantName, type KeptGame, type RoomEvent, SEATS } from '@longbar/match';
import i18next from 'i18next';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFixture } from '../events/names';
import type { Line } from '../events/standings';
import { linesOfWindow } from '../events/window-lines';
import { describeRanking, formatNumber } from '../text/describe';
import styles from './event-document.module.css';
import { keyOf, type PageReplays, stoppedSeries } from './page-replays';

export const ReplaysContext = createContext<PageReplays>(new Map());

/** Nothing, for a game that has no replay. `of` names the game for a screen reader. */
export function WatchButton({ game, of }: { game: KeptGame; of: string }): ReactElement | null {
  const replay = useContext(ReplaysContext).get(keyOf(game));
  if (!replay) return null;
  // A page has hundreds of these, and `useTranslation` in each would take a third of the time to write it.
  const label = `${i18next.t('replays.watch')}: ${of}`;
  return (
    <button
      type="button"
      className={styles.watch}
      aria-label={label}
      title={label}
      data-replay={replay.packed}
      hidden
    />
  );
}

function RankedHead({ heading }: { heading: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <thead>
      <tr>
        <th>{t('stage.place')}</th>
        <th>{t('page.columns.name')}</th>
        <th>{heading}</th>
      </tr>
    </thead>
  );
}

/** Places, names and a figure each. */
export function RankedTable({
  lines,
  heading,
  extra,
}: {
  lines: readonly Line[];
  heading: string;
  /** What follows a line's figure. */
  extra?(line: Line): ReactNode;
}): ReactElement {
  return (
    <table className={styles.ranked}>
      <RankedHead heading={heading} />
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <td>{line.place}</td>
            <th scope="row">
              <bdi>{line.name}</bdi> {line.note && <span className="help">{line.note}</span>}
            </th>
            <td>
              {line.value} {extra?.(line)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A qualifying window's ranking, with each entrant's games under the name, the best first. */
export function WindowTable({ event }: { event: RoomEvent }): ReactElement {
  const { t } = useTranslation();
  return (
    <table className={`${styles.ranked} ${styles.window}`}>
      <RankedHead heading={describeRanking(t, event.plan.window)} />
      {linesOfWindow(event).map(({ id, place, name, value, isOut }) => (
        <tbody key={id} data-out={isOut}>
          <tr>
            <td>{place}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{value}</td>
          </tr>
          <tr>
            <td />
            <td colSpan={2}>
              <ul>
                {attemptsOf(event, id)
                  .sort((a, b) => b.result.score - a.result.score)
                  .map(({ round, result: { score } }) => (
                    <li key={round}>
                      {formatNumber(score)}
                      <WatchButton game={{ round, racer: id }} of={`${name}, ${formatNumber(score)}`} />
                    </li>
                  ))}
              </ul>
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

/** A match of two: a column for each player, and a row for each game. */
export function DuelTable({ event, fixture }: { event: RoomEvent; fixture: DuelFixture }): ReactElement {
  const { t } = useTranslation();
  const replays = useContext(ReplaysContext);
  const { result } = fixture;
  const series = result ?? stoppedSeries(event, fixture);
  const players = series?.players ?? fixture.players;
  const { who, outcome } = describeFixture(t, event, fixture);
  const isPlayed = series && result?.ruling !== 'walkover';
  const note =
    result?.ruling === 'corrected'
      ? t('event.corrected')
      : !(result && isPlayed) && (outcome || t(series ? 'page.unfinished' : 'page.notPlayed'));
  return (
    <table className={styles.duel}>
      <thead>
        <tr>
          <td />
          {SEATS.map((seat) => (
            <th key={seat} data-won={result?.winner === players[seat]}>
              <bdi>{entrantName(event, players[seat]) || '?'}</bdi>
              {isPlayed && <b>{series.wins[seat]}</b>}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {series?.rounds.map((round, index) => {
          const game = series.games.find((each) => each.round === round);
          const scores = game?.scores ?? replays.get(keyOf({ round }))?.scores;
          return (
            <tr key={round}>
              <th scope="row">{index + 1}</th>
              {SEATS.map((seat) => (
                <td key={seat} data-won={game?.winner === seat}>
                  {scores?.length === 2 ? formatNumber(scores[seat] ?? 0) : '-'}
                  {game && event.mode === 'B' && <small>{t('event.lines', { lines: game.lines[seat] })}</small>}
                </td>
              ))}
              <td>
                <WatchButton game={{ round }} of={`${who}, ${t('event.game', { number: index + 1 })}`} />
              </td>
            </tr>
          );
        })}
        {note && (
          <tr>
            <td colSpan={4} className="help">
              {note}
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
