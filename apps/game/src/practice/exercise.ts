import { type Game, type Play, type Point, PRESETS, type Region, type Setup, type Start } from '@longbar/engine';

/** How an attempt went. */
export interface Outcome {
  readonly passed: boolean;
  /** The figure to compare with the best, or `null` if the attempt has earned none. */
  readonly figure: number | null;
}

/** One position of a drill or a lesson: all that a game screen needs to run it. */
export interface Exercise<Result extends Outcome = Outcome> {
  readonly setup: Setup;
  /** The cells to mark in the well. */
  readonly target: readonly Point[];
  /** Inputs that pass the exercise, if it has a single solution. */
  readonly solution?: string;
  /**
   * `null` while the attempt goes on. Ask after each frame, and stop at the first answer. It keeps no state, so it also
   * judges a game that was rewound.
   */
  outcome(play: Play): Result | null;
}

/** What the player's settings add to a drill. */
export interface Terms {
  readonly region: Region;
  readonly dasOnly: boolean;
}

export function practiceSetup({ region, dasOnly }: Terms, level: number, seed: string, start: Start): Setup {
  return { rules: { ...PRESETS.nes, ...(dasOnly && { dasOnly }) }, region, mode: 'A', level, height: 0, seed, start };
}

/** The latest piece has landed and been counted, or the game is over. */
export function isBetweenPieces({ phase }: Game): boolean {
  return phase.kind === 'entry' || phase.kind === 'over';
}

/** For an exercise that goes on until the top-out. */
export function finalScore({ game }: Play): Outcome | null {
  return game.phase.kind === 'over' ? { passed: true, figure: game.score } : null;
}

/** Whether blocks fill all of the cells. */
export function covers({ field }: Game, cells: readonly Point[]): boolean {
  return cells.every(({ x, y }) => field[y]?.[x] !== '.');
}
