// Strength 5's play with no frames and no seed, for measuring what the coach's values are worth.

import type { Landing } from '@longbar/bot';
import {
  clearFullRows,
  framesPerRow,
  isFull,
  type Piece,
  SHAPES,
  type Shape,
  spawned,
  speedLevel,
  totalsAfter,
  withPiece,
} from '@longbar/engine';
import type { Advisor } from '../packages/bot/src/evaluate/advisor';
import { payFactor } from '../packages/bot/src/evaluate/outlook';
import { dealAfter } from './self-play';

export type Position = Landing['game'];

/** As many as strength 5 tries. */
const OPTIONS = 7;

/** The game at the next spawn. `luck`, from 0 to 1, deals the piece after that one. */
export function positionAfter(game: Position, piece: Piece, luck: number): Position {
  const { setup } = game;
  const filled = withPiece(setup.rules, game.field, piece);
  const totals = totalsAfter(setup, game, filled.filter(isFull).length, 0);
  return {
    ...game,
    ...totals,
    field: clearFullRows(setup.rules, filled),
    gravity: framesPerRow(setup, speedLevel(setup, totals)),
    grace: 0,
    phase: { ...game.phase, piece: spawned(setup.rules, game.next) },
    next: SHAPES[dealAfter(SHAPES.indexOf(game.next), luck)] as Shape,
  };
}

export function bestIn(advisor: Advisor, game: Position): Piece | undefined {
  const [best] = advisor.options(game, game.phase, { count: OPTIONS });
  return best && { ...game.phase.piece, turn: best.turn, x: best.x, y: best.y };
}

/**
 * Makes the placement, and then the best ones, with a piece dealt by each of `lucks`. `score` is what the game then has,
 * with the value of the last position if it still goes on. `luck` is how much of that the deals gave or took. Whatever
 * the network's errors, that is zero on average, so taking it out leaves the same mean with far less noise.
 */
export function playOut(
  advisor: Advisor,
  start: Position,
  first: Piece,
  lucks: readonly number[],
): { score: number; luck: number } {
  let game = start;
  let option = advisor.options(game, game.phase, { count: 0, also: first })[0];
  let luck = 0;
  for (const deal of lucks) {
    if (!option) break;
    const after = positionAfter(game, { ...option, shape: game.phase.piece.shape }, deal);
    luck += payFactor(game) * ((option.outcomes[SHAPES.indexOf(after.next)] as number) - option.value);
    game = after;
    option = advisor.options(game, game.phase, { count: OPTIONS })[0];
  }
  return { score: game.score + payFactor(game) * (option?.value ?? 0), luck };
}
