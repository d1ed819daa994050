export type Context2D = CanvasRenderingContext2D;

/** The side of a cell, in the game's own pixels. */
export const CELL = 8;

export function contextOf(canvas: HTMLCanvasElement): Context2D {
  // Pictures this small are quicker to draw than to hand to the graphics card.
  return canvas.getContext('2d', { willReadFrequently: true }) as Context2D;
}

export function picture(width: number, height: number, draw: (context: Context2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(contextOf(canvas));
  return canvas;
}

export function fill(context: Context2D, colour: string, x: number, y: number, width = 1, height = 1): void {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** The coordinates of the `#` marks in rows of text. */
export function marksOf(rows: readonly string[]): { x: number; y: number }[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : [])));
}
