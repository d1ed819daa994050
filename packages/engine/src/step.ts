import type { Buttons } from './buttons';
import { stepFalling } from './falling';
import { copyGame, endingOf, type Game, GameEvent, type GameEvents, type Phase, pieceOf } from './game';
import { count, enter, sink } from './landing';
import type { Piece } from './pieces';
import { ENDING_FRAMES } from './timing';

/** Advances the game, in place, by one frame on which `held` is held. */
export function step(game: Game, held: Buttons): GameEvents {
  const { phase } = game;
  if (phase.kind === 'over') {
    phase.age = Math.min(ENDING_FRAMES, phase.age + 1);
    return 0;
  }
  const pressed = held & ~game.held;
  game.held = held;
  game.frame += 1;
  const events = stepPhase(game, phase, held, pressed);
  if (events & GameEvent.topOut && game.setup.party) game.phase = { kind: 'sinking' };
  if (game.frame !== game.setup.limit || endingOf(game)) return events;
  game.phase = { kind: 'over', ending: 'time', piece: pieceOf(game), age: 0 };
  return events | GameEvent.timeUp;
}

function stepPhase(game: Game, phase: Exclude<Phase, { kind: 'over' }>, held: Buttons, pressed: Buttons): GameEvents {
  switch (phase.kind) {
    case 'falling':
      return stepFalling(game, phase, held, pressed);
    case 'settling':
      return game.frame < phase.countAt ? 0 : count(game, phase.rows, phase.pushed);
    case 'sinking':
      return sink(game);
    case 'entry':
      return game.frame < phase.spawnAt ? 0 : enter(game);
    case 'stuck':
      game.phase = { kind: 'over', ending: 'topout', piece: phase.piece, age: 0 };
      return GameEvent.topOut;
  }
}

/**
 * Where the next frame's buttons will put the falling piece, if it does not land. The game is left as it is. Only a piece
 * that falls on every frame is moved down too, since a slower one would be seen to fall early.
 */
export function foreseePiece(game: Game, held: Buttons): Piece | null {
  if (game.phase.kind !== 'falling') return null;
  const copy = copyGame(game);
  if (copy.gravity > 1) copy.gravity = Number.POSITIVE_INFINITY;
  return step(copy, held) & (GameEvent.land | GameEvent.hold) ? null : pieceOf(copy);
}
