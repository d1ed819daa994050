import { fieldWith } from './field';
import type { Game } from './game';
import { takeNext } from './landing';
import { speedLevel, totalsAfter } from './scoring';
import type { Statistics } from './statistics';
import { framesPerRow } from './timing';

/**
 * What a game from a console showed, where no buttons are known that lead there. It takes effect when a piece is counted
 * on `frame` or later, so never under a falling piece.
 */
export interface Correction {
  readonly frame: number;
  readonly score: number;
  /** The level follows from the lines. */
  readonly lines?: number;
  /** The lowest rows of the field, from the top down. */
  readonly field?: readonly string[];
  /** The pieces that are dealt and never played. */
  readonly skip?: number;
}

export function correct(game: Game, statistics: Statistics, correction: Correction): void {
  const { setup } = game;
  const { score, lines = game.lines, field, skip = 0 } = correction;
  if (lines !== game.lines) statistics.history.push({ lines, score, frame: game.frame });
  Object.assign(game, totalsAfter(setup, { score, lines, level: game.level }, 0, 0));
  game.gravity = framesPerRow(setup, speedLevel(setup, game));
  if (field) game.field = fieldWith(setup.rules, field);
  for (let skipped = 0; skipped < skip; skipped++) statistics.pieces[takeNext(game)] += 1;
}
