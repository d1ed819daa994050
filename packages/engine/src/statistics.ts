import { type Burst, burstRate, tapIn, withTap } from './burst';
import type { Buttons } from './buttons';
import { type Game, GameEvent, type GameEvents, pieceOf } from './game';
import type { Shape } from './pieces';
import { linePoints } from './scoring';
import { chargeGrade } from './timing';

export const DROUGHT_WARNING = 13;
export const MILESTONES = [19, 29, 39] as const;
type Milestone = (typeof MILESTONES)[number];

interface BurstFigures {
  readonly taps: number;
  /** Taps a second; 0 for a single tap. */
  readonly rate: number;
  /** Frames from the piece's spawn to the first tap. */
  readonly delay: number;
}

export interface Statistics {
  readonly pieces: Record<Shape, number>;
  /** Lines cleared four at a time. */
  fourLines: number;
  burn: number;
  drought: number;
  longestDrought: number;
  /** The score at the first level-up. */
  transition: number | null;
  /** Taps a second, in the latest burst of two or more. */
  tapRate: number;
  bestTapRate: number;
  /** The falling piece's latest burst. */
  taps: Burst | null;
  /** The latest burst of any piece. */
  burst: BurstFigures | null;
  /** The frame on which the latest piece appeared, from the dealer or from a hold. */
  spawnFrame: number;
  /** The auto-shift charge on that frame. */
  spawnCharge: number;
  /** The pieces that spawned with a direction held and too little charge to repeat in time. */
  lostCharges: number;
  /** What all clears would have paid at level 0. */
  basePoints: number;
  /** The score on reaching each of these levels from below. */
  readonly milestones: Partial<Record<Milestone, number>>;
  /** The game's level after the latest piece was counted. */
  level: number;
  /** The totals after each clear, from the start. */
  readonly history: { readonly lines: number; readonly score: number; readonly frame: number }[];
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
    burst: null,
    spawnFrame: game.frame,
    spawnCharge: game.charge,
    lostCharges: 0,
    basePoints: 0,
    milestones: {},
    level: game.level,
    history: [{ lines: game.lines, score: game.score, frame: game.frame }],
  };
  trackSpawn(statistics, game);
  return statistics;
}

/** Adds the frame that was just stepped. `pressed` are the presses that reached a falling piece. */
export function track(statistics: Statistics, game: Game, events: GameEvents, pressed: Buttons): void {
  const direction = tapIn(pressed);
  if (direction) trackTap(statistics, game, direction);
  if (events & (GameEvent.spawn | GameEvent.hold)) trackEntry(statistics, game);
  if (events & GameEvent.spawn) trackSpawn(statistics, game);
  if (events & GameEvent.count) trackClear(statistics, game);
  if (events & GameEvent.levelUp) trackLevelUp(statistics, game);
}

/** The share of all lines that were cleared four at a time, 0 to 1. */
export function fourLineRate(fourLines: number, lines: number): number {
  return lines === 0 ? 0 : fourLines / lines;
}

function trackEntry(statistics: Statistics, { frame, charge, held, timing }: Game): void {
  statistics.taps = null;
  statistics.spawnFrame = frame;
  statistics.spawnCharge = charge;
  if (tapIn(held) && chargeGrade(timing, charge) === 'lost') statistics.lostCharges += 1;
}

function trackLevelUp(statistics: Statistics, { level, score }: Game): void {
  statistics.transition ??= score;
  for (const milestone of MILESTONES) {
    if (statistics.level < milestone && milestone <= level) statistics.milestones[milestone] = score;
  }
  statistics.level = level;
}

function trackSpawn(statistics: Statistics, game: Game): void {
  const shape = pieceOf(game)?.shape;
  if (!shape) return;
  statistics.pieces[shape] += 1;
  statistics.drought = shape === 'I' ? 0 : statistics.drought + 1;
  statistics.longestDrought = Math.max(statistics.longestDrought, statistics.drought);
}

function trackClear(statistics: Statistics, { lines, score, frame }: Game): void {
  const rows = lines - (statistics.history.at(-1)?.lines ?? 0);
  if (rows === 0) return;
  statistics.history.push({ lines, score, frame });
  statistics.basePoints += linePoints(rows);
  statistics.burn = rows === 4 ? 0 : statistics.burn + rows;
  if (rows === 4) statistics.fourLines += 4;
}

function trackTap(statistics: Statistics, game: Game, direction: Buttons): void {
  const taps = withTap(statistics.taps, direction, game.frame);
  const rate = burstRate(game.timing, taps);
  statistics.taps = taps;
  statistics.burst = { taps: taps.count, rate, delay: taps.firstFrame - statistics.spawnFrame };
  if (taps.count > 1) statistics.tapRate = rate;
  statistics.bestTapRate = Math.max(statistics.bestTapRate, statistics.tapRate);
}
