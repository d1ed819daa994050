import {
  cellsOf,
  dropped,
  EMPTY,
  type Field,
  fieldOf,
  isFull,
  type Point,
  type Rules,
  type Snapshot,
} from '@longbar/engine';
import { blockDrawer } from './block';
import { CELL, type Context2D, fill } from './canvas';
import { drawCurtain, drawFireworks, flashOf, isWiped } from './effects';
import { BLACK, blockStyleOf } from './palette';

const TARGET_COLOUR = '#f8d878';

export interface WellStyle {
  rules: Rules;
  patterns: boolean;
  flash: boolean;
  /** The system asks for reduced motion. */
  calm: boolean;
  target?: readonly Point[];
  /** Keeps the target marked after the piece has landed. */
  missed?: boolean;
}

/** Outlines cells, so that a block in one still shows. */
export function drawTarget(context: Context2D, target: readonly Point[], cell = CELL): void {
  const side = cell - 1;
  for (const { x, y } of target) {
    for (const edge of [0, side - 1]) {
      fill(context, TARGET_COLOUR, x * cell + edge, y * cell, 1, side);
      fill(context, TARGET_COLOUR, x * cell, y * cell + edge, side, 1);
    }
  }
}

function sameStack(a: Snapshot, b: Snapshot): boolean {
  return a.step === b.step && a.level === b.level && a.ending === b.ending && a.field === b.field;
}

export function looksTheSame(a: Snapshot, b: Snapshot): boolean {
  const [one, other] = [a.piece, b.piece];
  const samePiece = one?.x === other?.x && one?.y === other?.y && one?.turn === other?.turn;
  return samePiece && one?.shape === other?.shape && sameStack(a, b);
}

function hasEffects({ ending }: Snapshot, field: Field): boolean {
  return ending !== null || field.filter(isFull).length >= 4;
}

/** Whether each row must be drawn again. Most frames change only a few, which are quick to draw and to show. */
function changedRows({ rules, target = [] }: WellStyle, field: Field, now: Snapshot, before?: Snapshot): boolean[] {
  const all = field.map(() => true);
  if (!before || before.level !== now.level || rules.ghost) return all;
  const earlier = before.field === now.field ? field : fieldOf(rules, before);
  if (hasEffects(now, field) || hasEffects(before, earlier)) return all;
  const marked = [now, before].flatMap(({ piece }) => (piece ? cellsOf(rules, piece) : [])).concat(target);
  return field.map((row, y) => row !== earlier[y] || isFull(row) || marked.some((cell) => cell.y === y));
}

/**
 * Draws whatever it is handed, so one's own well, an opponent's and a replay's cannot differ.
 * `before` is what the canvas shows already, if anything.
 */
export function drawWell(context: Context2D, snapshot: Snapshot, before: Snapshot | undefined, style: WellStyle): void {
  const { rules, patterns, flash, calm, target = [], missed } = style;
  const { piece, step, level, ending } = snapshot;
  const drawBlock = blockDrawer(context, { rules, level, patterns });
  const field = fieldOf(rules, snapshot);
  const changed = changedRows(style, field, snapshot, before);
  const glow = flash && !calm && !ending ? Math.round(200 * flashOf(field.filter(isFull).length, step)) : 0;
  for (const [y, row] of field.entries()) {
    if (!changed[y]) continue;
    fill(context, `rgb(${glow} ${glow} ${glow})`, 0, y * CELL, context.canvas.width, CELL);
    const wiping = !ending && isFull(row);
    for (let x = 0; x < row.length; x++) {
      if (row[x] === EMPTY || (wiping && isWiped(rules.width, step, x))) continue;
      drawBlock(row.charAt(x), x * CELL, y * CELL);
    }
  }

  if (piece || missed) drawTarget(context, target);
  if (piece && rules.ghost && !ending) {
    for (const { x, y } of cellsOf(rules, dropped(rules, field, piece))) {
      fill(context, blockStyleOf(piece.shape, rules.colours, level).colour, x * CELL, y * CELL, CELL - 1, CELL - 1);
      fill(context, BLACK, x * CELL + 1, y * CELL + 1, CELL - 3, CELL - 3);
    }
  }
  if (piece) for (const { x, y } of cellsOf(rules, piece)) drawBlock(piece.shape, x * CELL, y * CELL);

  if (ending === 'topout') drawCurtain(context, level, step, calm);
  if (ending === 'cleared' || ending === 'halted') drawFireworks(context, step, calm);
}
