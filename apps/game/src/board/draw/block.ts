import { cellsOf, type Rules, SHAPES, type Shape, spawned } from '@longbar/engine';
import { CELL, type Context2D, fill, marksOf, picture } from './canvas';
import { type BlockStyle, blockStyleOf, PATTERNS, patternColour, WHITE } from './palette';

/** What decides how a block looks, besides the piece that left it. */
export interface Look {
  rules: Rules;
  level: number;
  patterns: boolean;
}

const sprites = new Map<string, HTMLCanvasElement>();

function paintBlock(context: Context2D, style: BlockStyle, size: number, pattern: readonly string[] | undefined): void {
  fill(context, style.colour, 0, 0, size - 1, size - 1);
  if (style.hollow) fill(context, WHITE, 1, 1, size - 3, size - 3);
  fill(context, WHITE, 0, 0);
  if (pattern) {
    for (const { x, y } of marksOf(pattern)) fill(context, patternColour(style), x + size / 2 - 2, y + size / 2 - 2);
  } else if (!style.hollow && size >= CELL) {
    for (const { x, y } of marksOf(['##', '#.'])) fill(context, WHITE, x + 1, y + 1);
  }
}

/** `cell` is a character of a field; `x` and `y` are in pixels. */
export function drawBlock(
  context: Context2D,
  look: Look,
  cell: string,
  x: number,
  y: number,
  size: number = CELL,
): void {
  const style = blockStyleOf(cell, look.rules.colours, look.level);
  const key = `${style.colour}${cell}${style.hollow}${size}${look.patterns}`;
  const sprite =
    sprites.get(key) ??
    picture(size, size, (own) => paintBlock(own, style, size, look.patterns ? PATTERNS[cell] : undefined));
  sprites.set(key, sprite);
  context.drawImage(sprite, x, y);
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
export function drawPreview(context: Context2D, look: Look, shape: Shape | null, size: number): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (!shape) return;
  const { cells, width, height } = outlineOf(look.rules, shape);
  const left = Math.floor((context.canvas.width - width * size) / 2);
  const top = Math.floor((context.canvas.height - height * size) / 2);
  for (const { x, y } of cells) drawBlock(context, look, shape, left + x * size, top + y * size, size);
}
