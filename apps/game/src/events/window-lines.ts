// A qualifying window in words: its clock, and a line for each entrant.
import {
  isQualifying,
  type LiveScore,
  type RoomEvent,
  rankWindow,
  seedsFromWindow,
  type WindowPlan,
  type WindowScore,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { formatDuration, formatNumber } from '../text/describe';

/** The figure that a window ranks by. The games over a mark come with their kicker, as in "2× + 81,240". */
export function describeWindowScore({ rankBy }: WindowPlan, score: Partial<WindowScore> | null | undefined): string {
  if (!score || score.scores?.length === 0) return '-';
  const { figure = 0, tieBreak = 0 } = score;
  if (rankBy !== 'over') return formatNumber(figure);
  return figure > 0 ? `${figure}× + ${formatNumber(tieBreak)}` : formatNumber(tieBreak);
}

/** The time left, or else how far the window has come. `secondsLeft` is `null` until the room has said. */
export function describeWindowClock(t: TFunction, event: RoomEvent, secondsLeft: number | null): string {
  if (!isQualifying(event) || event.windowPhase === 'closed') return t('window.closed');
  if (event.windowPhase === 'closing') return t('window.lastGames');
  return secondsLeft === null ? '' : t('window.left', { time: formatDuration(secondsLeft) });
}

export interface WindowLine {
  id: number;
  /** `null` for an entrant with no game. */
  place: number | null;
  name: string;
  value: string;
  /** The score of the entrant's running game, which does not count yet. */
  running: number | null;
  /** Whether the entrant misses the cut, as things stand. */
  isOut: boolean;
}

export function linesOfWindow(event: RoomEvent, live: readonly LiveScore[] = []): WindowLine[] {
  const { format, window } = event.plan;
  const seeds = format === 'qualifier' ? null : seedsFromWindow(event);
  const ranking = rankWindow(event);
  return ranking.map((row) => {
    const { id, name, scores, figure } = row;
    const rivals = ranking.filter((other) => other.figure === figure && other.place !== row.place);
    const isTieBroken = window.rankBy === 'best' && scores.length > 1 && rivals.length > 0;
    return {
      id,
      place: scores.length > 0 ? row.place : null,
      name,
      value: describeWindowScore(window, row) + (isTieBroken ? ` (${formatNumber(row.tieBreak)})` : ''),
      running: (isQualifying(event) ? live.find(([player]) => player === id)?.[2] : null) ?? null,
      isOut: seeds !== null && !seeds.includes(id),
    };
  });
}

/** The five lines around an entrant's own, among those who have a game. */
export function linesNear(event: RoomEvent, own: number): WindowLine[] {
  const lines = linesOfWindow(event).filter(({ id, place }) => place !== null || id === own);
  const first = Math.max(0, Math.min(lines.findIndex(({ id }) => id === own) - 2, lines.length - 5));
  return lines.slice(first, first + 5);
}
