import { type Context2D, fill, picture } from '../board/draw/canvas';

/** A picture as rows of letters, and the colour of each letter. Any other character is clear. */
export interface Sprite {
  rows: readonly string[];
  colours: Readonly<Record<string, string>>;
}

/** Completes the left half of a symmetrical picture. */
export function mirrored(rows: readonly string[]): string[] {
  return rows.map((row) => row + [...row].reverse().join(''));
}

export function sizeOf({ rows }: Sprite, scale = 1): { width: number; height: number } {
  return { width: (rows[0]?.length ?? 0) * scale, height: rows.length * scale };
}

const painted = new WeakMap<Sprite, HTMLCanvasElement>();

function paint(context: Context2D, { rows, colours }: Sprite): void {
  rows.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/(.)\1*/g)) {
      const colour = colours[run.charAt(0)];
      if (colour) fill(context, colour, index, y, run.length, 1);
    }
  });
}

export function drawSprite(context: Context2D, sprite: Sprite, left: number, top: number, scale = 1): void {
  const { width, height } = sizeOf(sprite);
  const canvas = painted.get(sprite) ?? picture(width, height, (own) => paint(own, sprite));
  painted.set(sprite, canvas);
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, Math.round(left), Math.round(top), width * scale, height * scale);
}

/** Caches a drawing that covers the canvas, and redraws it only when the canvas's size changes. */
export function remembered(draw: (context: Context2D) => void): (context: Context2D) => void {
  let canvas: HTMLCanvasElement | undefined;
  return (context) => {
    const { width, height } = context.canvas;
    if (canvas?.width !== width || canvas.height !== height) canvas = picture(width, height, draw);
    context.drawImage(canvas, 0, 0);
  };
}

/** Draws a disc in whole pixels, since the canvas's own circles are blurred. */
export function drawDisc(context: Context2D, colour: string, x: number, y: number, radius: number): void {
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5) ** 2));
    fill(context, colour, Math.round(x) - half, Math.round(y) + row, 2 * half, 1);
  }
}

/** A number from 0 to below 1 that looks random, and is the same whenever the arguments are. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

/** The item at `index`, wrapping around at the end of the list. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[Math.floor(index) % items.length] ?? items[0];
}
