import { Button, type Buttons } from './buttons';
import { type Game, GameEvent, type GameEvents, pieceOf } from './game';
import type { Shape } from './pieces';

export const DROUGHT_WARNING = 13;

export interface Statistics {
  readonly pieces: Record<Shape, number>;
  /** Lines cleared four at a time. */
  fourLines: number;
  burn: number;
  drought: number;
  longestDrought: number;
  /** The score at the first level-up. */
  transition: number | null;
  /** Taps a second, in the latest run of two or more. */
  tapRate: number;
  bestTapRate: number;
  /** The run of taps that is going on, within one piece and one direction. */
  taps: { readonly direction: Buttons; readonly firstFrame: number; count: number } | null;
  /** The totals after each clear, from the start. */
  readonly history: { readonly lines: number; readonly score: number }[];
}

export function createStatistics(game: Game): Statistics {
  const statistics: Statistics = {
    pieces: { T: 0, J: 0, Z: 0, O: 0, S: 0, L: 0, I: 0 },
    fourLines: 0,
    burn: 0,
    drought: 0,
    longestDrought: 0,
    transition: null,
    tapRate: 0,
    bestTapRate: 0,
    taps: null,
    history: [{ lines: 0, score: 0 }],
  };
  trackSpawn(statistics, game);
  return statistics;
}

/** Adds the frame that was just stepped. `pressed` are the presses that reached a falling piece. */
export function track(statistics: Statistics, game: Game, events: GameEvents, pressed: Buttons): void {
  const direction = pressed & (Button.left | Button.right);
  if (direction) trackTap(statistics, game, direction);
  if (events & (GameEvent.spawn | GameEvent.hold)) statistics.taps = null;
  if (events & GameEvent.spawn) trackSpawn(statistics, game);
  if (events & GameEvent.count) trackClear(statistics, game);
  if (events & GameEvent.levelUp) statistics.transition ??= game.score;
}

/** The share of all lines that were cleared four at a time, 0 to 1. */
export function fourLineRate(fourLines: number, lines: number): number {
  return lines === 0 ? 0 : fourLines / lines;
}

function trackSpawn(statistics: Statistics, game: Game): void {
  const shape = pieceOf(game)?.shape;
  if (!shape) return;
  statistics.pieces[shape] += 1;
  statistics.drought = shape === 'I' ? 0 : statistics.drought + 1;
  statistics.longestDrought = Math.max(statistics.longestDrought, statistics.drought);
}

function trackClear(statistics: Statistics, { lines, score }: Game): void {
  const rows = lines - (statistics.history.at(-1)?.lines ?? 0);
  if (rows === 0) return;
  statistics.history.push({ lines, score });
  statistics.burn = rows === 4 ? 0 : statistics.burn + rows;
  if (rows === 4) statistics.fourLines += 4;
}

function trackTap(statistics: Statistics, game: Game, direction: Buttons): void {
  const { taps } = statistics;
  if (taps?.direction !== direction) {
    statistics.taps = { direction, firstFrame: game.frame, count: 1 };
    return;
  }
  taps.count += 1;
  statistics.tapRate = (game.timing.framesPerSecond * (taps.count - 1)) / (game.frame - taps.firstFrame);
  statistics.bestTapRate = Math.max(statistics.bestTapRate, statistics.tapRate);
}
