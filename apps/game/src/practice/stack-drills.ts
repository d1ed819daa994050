import { createQuickBot } from '@longbar/bot';
import { createGame, EMPTY, endingOf, hasBlock, nextSeed, PLAIN, PRESETS, piecesPlaced, step } from '@longbar/engine';
import { type Exercise, finalScore, isBetweenPieces, practiceSetup, type Terms } from './exercise';
import { randomFrom } from './random';

const { width } = PRESETS.nes;

/** Tournament games start here. They reach level 19 at 130 lines, and each further level ten lines later. */
const START = { level: 18, linesToLevelUp: 130 };
const LINES_BEFORE = 10;
const LINES_AFTER = 20;
/** Before this frame, the CPU's stack is still too regular to pass for the middle of a game. */
const WARM_UP_FRAMES = 1200;

/** A stack that the CPU has built, since random blocks look nothing like a game's. */
function playedStack(seed: string, lowest: number, highest: number): string[] {
  const game = createGame(practiceSetup({ region: 'ntsc', dasOnly: false }, START.level, seed, {}));
  const bot = createQuickBot(3);
  while (!endingOf(game)) {
    step(game, bot.buttons(game));
    if (game.frame < WARM_UP_FRAMES || game.phase.kind !== 'entry') continue;
    const rows = game.field.filter(hasBlock);
    if (rows.length >= lowest && rows.length <= highest) return rows;
  }
  return playedStack(nextSeed(seed), lowest, highest);
}

/** From ten lines before `toLevel` to twenty lines after it. The figure is the points made. */
export function transition({ toLevel: level }: { toLevel: number }, terms: Terms, seed: string): Exercise {
  const reachedAt = START.linesToLevelUp + 10 * (level - START.level - 1);
  // Players keep a lower stack before a faster level.
  const field = level < 29 ? playedStack(nextSeed(seed), 5, 9) : playedStack(nextSeed(seed), 3, 6);
  const setup = practiceSetup(terms, START.level, seed, { field, lines: reachedAt - LINES_BEFORE });
  return {
    setup: { ...setup, rules: { ...setup.rules, cap: PRESETS.tournament.cap } },
    target: [],
    outcome({ game }) {
      const passed = game.lines >= reachedAt + LINES_AFTER;
      return passed || endingOf(game) ? { passed, figure: game.score } : null;
    },
  };
}

function garbage(height: number, seed: string): string[] {
  const random = randomFrom(seed);
  let hole = random(width);
  return Array.from({ length: height }, () => {
    // A hole is never under the hole above, or one piece would clear both rows.
    hole = (hole + 1 + random(width - 1)) % width;
    return PLAIN.repeat(hole) + EMPTY + PLAIN.repeat(width - hole - 1);
  });
}

function chequerboard(height: number): string[] {
  return Array.from({ length: height }, (_, y) => (y % 2 ? PLAIN + EMPTY : EMPTY + PLAIN).repeat(width / 2));
}

interface DigOptions {
  pattern: 'garbage' | 'chequerboard';
  height: number;
  level: number;
}

/** A game until no block of the starting field is left. The figure is the number of pieces used. */
export function dig({ pattern, height, level }: DigOptions, terms: Terms, seed: string): Exercise {
  const field = pattern === 'garbage' ? garbage(height, seed) : chequerboard(height);
  return {
    setup: practiceSetup(terms, level, seed, { field }),
    target: [],
    outcome(play) {
      if (!isBetweenPieces(play.game)) return null;
      if (!play.game.field.some((row) => row.includes(PLAIN))) return { passed: true, figure: piecesPlaced(play) };
      return endingOf(play.game) ? { passed: false, figure: null } : null;
    },
  };
}

/** Keeping one I in four makes a typical drought about 25 pieces long. */
const KEEP_EVERY_I = { rare: 4, never: 0 };

/** A game with few or no I pieces, until the top-out. The figure is the score. */
export function drought(
  { bars, level }: { bars: 'rare' | 'never'; level: number },
  terms: Terms,
  seed: string,
): Exercise {
  return {
    setup: practiceSetup(terms, level, seed, { keepEveryI: KEEP_EVERY_I[bars] }),
    target: [],
    outcome: finalScore,
  };
}
