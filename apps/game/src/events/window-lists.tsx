// A qualifying window in a menu, where long lists have pages.
import { type Attempt, entrantName, type LiveScore, type RoomEvent } from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import { usePages, useRows } from '../ui/pages';
import { useNarrow } from '../ui/services';
import { MatchRow } from './fixture-list';
import { WindowBoard } from './window-board';
import { linesOfWindow } from './window-lines';

interface BoardProps {
  event: RoomEvent;
  live?: readonly LiveScore[];
  /** The rows in each of a page's two columns. A list that fits into one has one. */
  rows: number;
  own?: number;
}

export function PagedWindowBoard({ event, live, rows: least, own }: BoardProps): ReactElement {
  const rows = useRows(least);
  const lines = linesOfWindow(event, live);
  const { shown, pager } = usePages(
    lines,
    2 * rows,
    lines.findIndex(({ id }) => id === own),
  );
  return (
    <div>
      <WindowBoard lines={shown} rows={useNarrow() ? 2 * rows : rows} own={own} />
      {pager}
    </div>
  );
}

export function describeAttempt(t: TFunction, { startLevel, result }: Attempt): string {
  return t('window.gameFacts', { level: startLevel, lines: result.lines });
}

interface GamesProps {
  event: RoomEvent;
  rows: number;
  onPick(attempt: Attempt): void;
}

/** Every game of the window, the highest score first. */
export function WindowGames({ event, rows, onPick }: GamesProps): ReactElement {
  const { t } = useTranslation();
  const games = [...event.attempts].sort((a, b) => b.result.score - a.result.score);
  const { shown, pager } = usePages(games, useRows(rows));
  return (
    <div>
      {games.length === 0 && <p className="help empty">{t('window.noGames')}</p>}
      {shown.map((game) => (
        <MatchRow
          key={game.round}
          stage={t('window.fromLevel', { level: game.startLevel })}
          who={entrantName(event, game.player)}
          onPress={() => onPick(game)}
        >
          {[game.struck && t('event.struck'), formatNumber(game.result.score)].filter(Boolean).join(' · ')}
        </MatchRow>
      ))}
      {pager}
    </div>
  );
}
