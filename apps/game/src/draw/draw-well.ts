import { cellsOf, dropped, EMPTY, fieldOf, isFull, type Rules, type Snapshot } from '@longbar/engine';
import { CELL, fill, type Pen } from './canvas';
import { drawBlock, type Look } from './draw-block';
import { flashOf, isWiped } from './effects';
import { drawCurtain, drawFireworks } from './endings';
import { BLACK, styleOf } from './palette';

export interface WellStyle {
  rules: Rules;
  patterns: boolean;
  flash: boolean;
  /** The system asks for reduced motion. */
  calm: boolean;
}

export function looksTheSame(a: Snapshot, b: Snapshot): boolean {
  const [one, other] = [a.piece, b.piece];
  const samePiece =
    one?.x === other?.x && one?.y === other?.y && one?.turn === other?.turn && one?.shape === other?.shape;
  return samePiece && a.step === b.step && a.level === b.level && a.ending === b.ending && a.field === b.field;
}

/** Draws whatever it is handed, so one's own well, an opponent's and a replay's cannot differ. */
export function drawWell(pen: Pen, snapshot: Snapshot, { rules, patterns, flash, calm }: WellStyle): void {
  const { piece, step, level, ending } = snapshot;
  const { width, height } = pen.canvas;
  const look: Look = { rules, level, patterns };
  const field = fieldOf(rules, snapshot);
  const glow = flash && !calm && !ending ? Math.round(200 * flashOf(field.filter(isFull).length, step)) : 0;
  fill(pen, `rgb(${glow} ${glow} ${glow})`, 0, 0, width, height);

  field.forEach((row, y) => {
    const wiping = !ending && isFull(row);
    for (let x = 0; x < row.length; x++) {
      if (row[x] === EMPTY || (wiping && isWiped(rules.width, step, x))) continue;
      drawBlock(pen, look, row.charAt(x), x * CELL, y * CELL);
    }
  });

  if (piece && rules.ghost && !ending) {
    for (const { x, y } of cellsOf(rules, dropped(rules, field, piece))) {
      fill(pen, styleOf(piece.shape, rules.colours, level).colour, x * CELL, y * CELL, CELL - 1, CELL - 1);
      fill(pen, BLACK, x * CELL + 1, y * CELL + 1, CELL - 3, CELL - 3);
    }
  }
  if (piece) for (const { x, y } of cellsOf(rules, piece)) drawBlock(pen, look, piece.shape, x * CELL, y * CELL);

  if (ending === 'topout') drawCurtain(pen, level, step, calm);
  if (ending === 'cleared') drawFireworks(pen, step, calm);
}
