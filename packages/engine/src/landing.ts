import { deal } from './dealer';
import { clearFullRows, EMPTY, fits, isFull, withAttackRows, withPiece } from './field';
import { endingOf, type Falling, type Game, GameEvent, type GameEvents, phaseOnSpawn } from './game';
import type { Shape } from './pieces';
import { attackRows, capEffect, speedLevel, totalsAfter } from './scoring';
import { attackHole } from './seed';
import {
  ENTRY_FRAMES,
  FRAMES_PER_SUNK_ROW,
  FRAMES_PER_WIPE_STEP,
  framesPerRow,
  settleFrames,
  WIPE_STEPS,
} from './timing';

export function land(game: Game, { piece, pushed }: Falling): GameEvents {
  const { rules } = game.setup;
  if (!fits(rules, game.field, piece)) {
    game.phase = { kind: 'stuck', piece };
    return GameEvent.land;
  }
  game.field = withPiece(rules, game.field, piece);
  const rows = game.field.filter(isFull).length;
  const checkedAt = game.frame + settleFrames(rules.height, piece.y);
  // The wipe moves only when the console's frame counter is a multiple of four.
  const wipedAt =
    checkedAt - ((checkedAt + game.counterPhase) % FRAMES_PER_WIPE_STEP) + WIPE_STEPS * FRAMES_PER_WIPE_STEP;
  game.phase = { kind: 'settling', rows, pushed, countAt: rows > 0 ? wipedAt : checkedAt };
  return GameEvent.land | (rows > 0 ? GameEvent.fill : 0) | (rows === 4 ? GameEvent.fillFour : 0);
}

/** How many of the wipe's steps have been taken on the field's full rows. */
export function wipeStep({ phase, frame }: Game): number {
  if (phase.kind !== 'settling' || phase.rows === 0) return 0;
  return Math.max(0, WIPE_STEPS - Math.ceil((phase.countAt - frame) / FRAMES_PER_WIPE_STEP));
}

/** The wipe's last step: removes the full rows, and adds the piece's points and lines. */
export function count(game: Game, rows: number, pushed: number): GameEvents {
  const { setup } = game;
  const { score, lines, level } = totalsAfter(setup, game, rows, pushed);
  const events = GameEvent.count | (level > game.level ? GameEvent.levelUp : 0);
  if (rows > 0) game.field = clearFullRows(setup.rules, game.field);
  game.score = score;
  game.lines = lines;
  game.level = level;
  game.gravity = framesPerRow(setup, speedLevel(setup, game));
  game.sent += attackRows(rows);
  if (setup.mode === 'B' && rows > 0 && lines >= setup.rules.goal) {
    game.phase = { kind: 'over', ending: 'cleared', piece: null, age: 0 };
    return events | GameEvent.cleared;
  }
  const cap = rows > 0 ? capEffect(setup, level) : null;
  if (cap === 'halt') {
    game.phase = { kind: 'over', ending: 'halted', piece: null, age: 0 };
    return events | GameEvent.halt;
  }
  if (cap === 'double') game.doubled = true;
  game.phase = { kind: 'entry', spawnAt: game.frame + ENTRY_FRAMES };
  return events;
}

/** One frame of a stack's sinking, which takes about a second from the top of the well. */
export function sink(game: Game): GameEvents {
  if (game.frame % FRAMES_PER_SUNK_ROW !== 0) return 0;
  const empty = EMPTY.repeat(game.setup.rules.width);
  game.field = [empty, ...game.field.slice(0, -1)];
  if (game.field.every((row) => row === empty)) game.phase = { kind: 'entry', spawnAt: game.frame + ENTRY_FRAMES };
  return 0;
}

export function enter(game: Game): GameEvents {
  const rising = game.pending;
  if (rising > 0) game.field = withAttackRows(game.setup.rules, game.field, rising, attackHole(game.setup));
  game.pending = 0;
  return GameEvent.spawn | (rising > 0 ? GameEvent.attackRows : 0) | spawn(game, takeNext(game), false);
}

export function takeNext(game: Game): Shape {
  const shape = game.next;
  game.next = deal(game.dealer);
  return shape;
}

export function spawn(game: Game, shape: Shape, swapped: boolean): GameEvents {
  game.burst = null;
  game.phase = phaseOnSpawn(game.setup, game.field, shape, swapped);
  return endingOf(game) ? GameEvent.topOut : 0;
}
