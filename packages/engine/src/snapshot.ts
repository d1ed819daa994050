import type { Field } from './field';
import { pieceOf } from './game';
import { wipeStep } from './landing';
import type { Piece, Shape } from './pieces';
import { type Play, type Result, resultOf } from './play';
import type { Rules } from './rules';

/** All that a screen needs to show a game, the player's own or someone else's. */
export interface Snapshot extends Result {
  /** Every cell, row after row from the top. */
  readonly field: string;
  readonly piece: Piece | null;
  readonly next: Shape;
  readonly hold: Shape | null;
  /** The step of the wipe on the field's full rows or, once the game has an ending, the frames since then. */
  readonly step: number;
  readonly sent: number;
  readonly pending: number;
  readonly fourLines: number;
  readonly drought: number;
}

export function snapshotOf({ game, statistics }: Play): Snapshot {
  return {
    ...resultOf(game),
    field: game.field.join(''),
    piece: pieceOf(game),
    next: game.next,
    hold: game.hold,
    step: game.phase.kind === 'over' ? game.phase.age : wipeStep(game),
    sent: game.sent,
    pending: game.pending,
    fourLines: statistics.fourLines,
    drought: statistics.drought,
  };
}

export function fieldOf({ width, height }: Rules, snapshot: Snapshot): Field {
  return Array.from({ length: height }, (_, y) => snapshot.field.slice(y * width, (y + 1) * width));
}

export function resultIn({ frame, score, lines, level, ending }: Result): Result {
  return { frame, score, lines, level, ending };
}
