import type { CapEffect, Setup } from './rules';

export interface Totals {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
}

const LINE_POINTS = [0, 40, 100, 300, 1200];
const ATTACK_ROWS = [0, 0, 1, 2, 4];

function firstLevelUp(startLevel: number): number {
  return Math.min(10 * (startLevel + 1), Math.max(100, 10 * startLevel - 50), 200);
}

function levelsGained({ rules, mode, level, party }: Setup, lines: number, score: number): number {
  if (mode === 'B' || party) return 0;
  switch (rules.levelUp) {
    case 'cartridge':
      return Math.max(0, Math.floor((lines - firstLevelUp(level)) / 10) + 1);
    case 'ten-lines':
      return Math.floor(lines / 10);
    case 'points-10000':
      return Math.floor(score / 10_000);
    case 'points-1000':
      return Math.floor(score / 1000);
    case 'never':
      return 0;
  }
}

export function startingTotals(setup: Setup): Totals {
  const { lines = 0, score = 0 } = setup.start ?? {};
  return { score, lines, level: setup.level + levelsGained(setup, lines, score) };
}

/** What the level cap does after a clear that ends at `level`. */
export function capEffect({ rules: { cap }, mode, party }: Setup, level: number): CapEffect | null {
  return cap && mode === 'A' && !party && level >= cap.level ? cap.effect : null;
}

/** What a clear pays at level 0. */
export function linePoints(rows: number): number {
  // A script's field may start with full rows, and so clear more than four.
  return LINE_POINTS[Math.min(rows, 4)] ?? 0;
}

/** The level that sets the speed. Without a handicap it is the game's own. */
export function speedLevel(setup: Setup, { lines, score, level }: Totals): number {
  const { speed } = setup;
  return speed === undefined ? level : speed + levelsGained({ ...setup, level: speed }, lines, score);
}

/** The cartridge adds these points in binary to a decimal score and repairs the digits badly, so some go missing. */
export function withPushDownPoints(score: number, pushed: number): number {
  if (pushed < 2) return score;
  const hundreds = score - (score % 100);
  let tens = Math.floor((score % 100) / 10);
  let units = (score % 10) + pushed - 1;
  for (const base of [16, 10]) {
    if (units >= base) {
      units -= base;
      tens += 1;
    }
  }
  return hundreds + tens * 10 + (tens >= 10 ? 0 : units);
}

/** The totals after a piece that was pushed down `pushed` rows and filled `rows` of them. */
export function totalsAfter(setup: Setup, before: Totals, rows: number, pushed: number): Totals {
  const lines = before.lines + rows;
  if (setup.party)
    return { score: before.score + Math.round(linePoints(rows) * setup.party.factor), lines, level: setup.level };
  const base = withPushDownPoints(before.score, pushed);
  const factor = setup.rules.linePoints === 'flat' ? 1 : setup.level + levelsGained(setup, lines, base) + 1;
  const score = base + linePoints(rows) * factor;
  return { score, lines, level: setup.level + levelsGained(setup, lines, score) };
}

export function attackRows(clearedRows: number): number {
  return ATTACK_ROWS[clearedRows] ?? 0;
}

/** For clearing mode B. The cartridge counts only the level's last digit. */
export function clearBonus({ level, height }: Setup): number {
  return 1000 * ((level % 10) + height);
}

/** How many four-line clears would bring a player up to `target`, the last of them as a fraction. */
export function fourLineClearsTo(setup: Setup, from: Totals, target: number): number {
  let clears = 0;
  let totals = from;
  // The bound keeps a false, huge score from freezing the screen. No real lead comes near it.
  while (totals.score < target && clears < 999) {
    const next = totalsAfter(setup, totals, 4, 0);
    clears += Math.min(1, (target - totals.score) / (next.score - totals.score));
    totals = next;
  }
  return clears;
}
