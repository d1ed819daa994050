import { cellsOf, EMPTY, type Field, type Rules, SHAPES, type Shape, spawned } from '@longbar/engine';
import { CELL, type Context2D, fill, marksOf, picture } from './canvas';
import { type BlockStyle, blockStyleOf, LEVEL_COLOURS, PATTERNS, patternColour, WHITE } from './palette';

/** What decides how a block looks, besides the piece that left it. */
export interface Look {
  rules: Rules;
  level: number;
  patterns: boolean;
}

/** By look and size, and then by the character of a field. */
const sprites = new Map<string, Record<string, HTMLCanvasElement>>();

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
type DrawBlock = (cell: string, x: number, y: number) => void;

export function blockDrawer(context: Context2D, { rules, level, patterns }: Look, size: number = CELL): DrawBlock {
  const key = [rules.colours, level % LEVEL_COLOURS.length, patterns, size].join();
  const byCell = sprites.get(key) ?? {};
  sprites.set(key, byCell);
  return (cell, x, y) => {
    byCell[cell] ??= picture(size, size, (own) =>
      paintBlock(own, blockStyleOf(cell, rules.colours, level), size, patterns ? PATTERNS[cell] : undefined),
    );
    context.drawImage(byCell[cell], x, y);
  };
}

/** Draws the blocks of some rows, from the canvas's top left corner. */
export function drawField(context: Context2D, look: Look, field: Field, size: number): void {
  const drawBlock = blockDrawer(context, look, size);
  for (const [y, row] of field.entries())
    for (const [x, cell] of [...row].entries()) if (cell !== EMPTY) drawBlock(cell, x * size, y * size);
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
  const drawBlock = blockDrawer(context, look, size);
  for (const { x, y } of cells) drawBlock(shape, left + x * size, top + y * size);
}
