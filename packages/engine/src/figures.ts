import type { Play } from './play';
import type { Setup } from './rules';
import { capEffect, type Totals, totalsAfter } from './scoring';
import type { Statistics } from './statistics';

/** The levels after the first level-up that a runway counts up to. */
const RUNWAY_LEVELS = [29, 39];

/** The lines cleared in this game, without those that its start position came with. */
export function linesCleared({ history }: Statistics): number {
  return (history.at(-1)?.lines ?? 0) - (history[0]?.lines ?? 0);
}

/** Level-0 points a line, 40 to 300, or `null` before the first clear. */
export function efficiency(statistics: Statistics): number | null {
  const lines = linesCleared(statistics);
  return lines === 0 ? null : statistics.basePoints / lines;
}

/** The pieces that have spawned, the falling one included. */
export function piecesDealt({ pieces }: Statistics): number {
  return Object.values(pieces).reduce((sum, count) => sum + count);
}

/** The pieces that have landed. */
export function piecesPlaced({ game, statistics }: Play): number {
  return piecesDealt(statistics) - Number(game.phase.kind === 'falling') - Number(game.hold !== null);
}

/** The score that a game had with at most so many lines. Past its last clear, that is its last score. */
export function scoreAtLines(history: Statistics['history'], lines: number): number {
  return history.findLast((totals) => totals.lines <= lines)?.score ?? 0;
}

export interface Runway {
  /** The level of the next milestone. */
  readonly level: number;
  /** The highest score that is still possible on reaching that level. */
  readonly score: number;
}

/** `null` if no milestone lies ahead, or if the rules do not raise the level by lines. */
export function runway(setup: Setup, { score, lines, level }: Totals): Runway | null {
  const { levelUp } = setup.rules;
  if (setup.mode !== 'A' || (levelUp !== 'cartridge' && levelUp !== 'ten-lines')) return null;
  const milestone = level === setup.level ? level + 1 : RUNWAY_LEVELS.find((later) => later > level);
  if (milestone === undefined) return null;
  // The best totals for each number of further lines. Each is final by the time that the loop reaches it.
  const best: Totals[] = [{ score, lines, level }];
  let most = score;
  for (const [cleared, before] of best.entries()) {
    for (let rows = 1; rows <= 4; rows++) {
      const after = totalsAfter(setup, before, rows, 0);
      most = Math.max(most, after.score);
      const isLast = after.level >= milestone || capEffect(setup, after.level) === 'halt';
      if (!isLast && after.score > (best[cleared + rows]?.score ?? 0)) best[cleared + rows] = after;
    }
  }
  return { level: milestone, score: most };
}
