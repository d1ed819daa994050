import { cellsOf, type Rules, SHAPES, type Shape, spawned } from '@longbar/engine';
import { CELL, fill, marksOf, type Pen, picture } from './canvas';
import { type BlockStyle, PATTERNS, patternColour, styleOf, WHITE } from './palette';

/** What decides how a block looks, besides the piece that left it. */
export interface Look {
  rules: Rules;
  level: number;
  patterns: boolean;
}

const sprites = new Map<string, HTMLCanvasElement>();

function paintBlock(pen: Pen, style: BlockStyle, size: number, pattern: readonly string[] | undefined): void {
  fill(pen, style.colour, 0, 0, size - 1, size - 1);
  if (style.hollow) fill(pen, WHITE, 1, 1, size - 3, size - 3);
  fill(pen, WHITE, 0, 0);
  if (pattern) {
    for (const { x, y } of marksOf(pattern)) fill(pen, patternColour(style), x + size / 2 - 2, y + size / 2 - 2);
  } else if (!style.hollow && size >= CELL) {
    for (const { x, y } of marksOf(['##', '#.'])) fill(pen, WHITE, x + 1, y + 1);
  }
}

/** `cell` is a character of a field; `x` and `y` are in pixels. */
export function drawBlock(pen: Pen, look: Look, cell: string, x: number, y: number, size: number = CELL): void {
  const style = styleOf(cell, look.rules.colours, look.level);
  const key = `${style.colour}${cell}${style.hollow}${size}${look.patterns}`;
  const sprite =
    sprites.get(key) ??
    picture(size, size, (own) => paintBlock(own, style, size, look.patterns ? PATTERNS[cell] : undefined));
  sprites.set(key, sprite);
  pen.drawImage(sprite, x, y);
}

function outlineOf(rules: Rules, shape: Shape): { cells: { x: number; y: number }[]; width: number; height: number } {
  const placed = cellsOf(rules, spawned(rules, shape));
  const left = Math.min(...placed.map(({ x }) => x));
  const cells = placed.map(({ x, y }) => ({ x: x - left, y }));
  return { cells, width: Math.max(...cells.map(({ x }) => x)) + 1, height: Math.max(...cells.map(({ y }) => y)) + 1 };
}

/** The rows that the tallest piece needs as it spawns. */
export function previewRows(rules: Rules): number {
  return Math.max(...SHAPES.map((shape) => outlineOf(rules, shape).height));
}

/** Draws a piece as it spawns, in the middle of the canvas. */
export function drawPreview(pen: Pen, look: Look, shape: Shape | null, size: number): void {
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  if (!shape) return;
  const { cells, width, height } = outlineOf(look.rules, shape);
  const left = Math.floor((pen.canvas.width - width * size) / 2);
  const top = Math.floor((pen.canvas.height - height * size) / 2);
  for (const { x, y } of cells) drawBlock(pen, look, shape, left + x * size, top + y * size, size);
}
