import { type Context2D, fill } from '../board/draw/canvas';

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

export function drawSprite(context: Context2D, { rows, colours }: Sprite, left: number, top: number, scale = 1): void {
  rows.forEach((row, y) => {
    for (const [x, letter] of [...row].entries()) {
      const colour = colours[letter];
      if (colour) fill(context, colour, Math.round(left) + x * scale, Math.round(top) + y * scale, scale, scale);
    }
  });
}

/** In whole pixels: the canvas's own circles would be blurred. */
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

/** Counts round the list. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[Math.floor(index) % items.length] ?? items[0];
}
