import { cellsOf, dropped, EMPTY, fieldOf, isFull, type Point, type Rules, type Snapshot } from '@longbar/engine';
import { drawBlock, type Look } from './block';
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

/** The rows to redraw, with the end excluded. A moved piece changes only a few, which reach the screen sooner. */
function changedRows(rules: Rules, now: Snapshot, before: Snapshot | undefined): [number, number] {
  if (!before || !sameStack(now, before)) return [0, rules.height];
  const rows = [now, before].flatMap(({ piece }) => (piece ? cellsOf(rules, piece).map(({ y }) => y) : []));
  return [Math.max(0, Math.min(...rows)), rules.ghost ? rules.height : Math.max(...rows) + 1];
}

/**
 * Draws whatever it is handed, so one's own well, an opponent's and a replay's cannot differ.
 * `before` is what the canvas shows already, if anything.
 */
export function drawWell(context: Context2D, snapshot: Snapshot, before: Snapshot | undefined, style: WellStyle): void {
  const { rules, patterns, flash, calm, target = [], missed } = style;
  const { piece, step, level, ending } = snapshot;
  const look: Look = { rules, level, patterns };
  const field = fieldOf(rules, snapshot);
  const [top, bottom] = changedRows(rules, snapshot, before);
  const glow = flash && !calm && !ending ? Math.round(200 * flashOf(field.filter(isFull).length, step)) : 0;
  fill(context, `rgb(${glow} ${glow} ${glow})`, 0, top * CELL, context.canvas.width, (bottom - top) * CELL);

  field.slice(top, bottom).forEach((row, index) => {
    const wiping = !ending && isFull(row);
    for (let x = 0; x < row.length; x++) {
      if (row[x] === EMPTY || (wiping && isWiped(rules.width, step, x))) continue;
      drawBlock(context, look, row.charAt(x), x * CELL, (top + index) * CELL);
    }
  });

  if (piece || missed) drawTarget(context, target);
  if (piece && rules.ghost && !ending) {
    for (const { x, y } of cellsOf(rules, dropped(rules, field, piece))) {
      fill(context, blockStyleOf(piece.shape, rules.colours, level).colour, x * CELL, y * CELL, CELL - 1, CELL - 1);
      fill(context, BLACK, x * CELL + 1, y * CELL + 1, CELL - 3, CELL - 3);
    }
  }
  if (piece) for (const { x, y } of cellsOf(rules, piece)) drawBlock(context, look, piece.shape, x * CELL, y * CELL);

  if (ending === 'topout') drawCurtain(context, level, step, calm);
  if (ending === 'cleared' || ending === 'halted') drawFireworks(context, step, calm);
}
