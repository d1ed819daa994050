export type Pen = CanvasRenderingContext2D;

/** The side of a cell, in the game's own pixels. */
export const CELL = 8;

export function penOf(canvas: HTMLCanvasElement): Pen {
  // Pictures this small are quicker to draw than to hand to the graphics card.
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}

export function picture(width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(penOf(canvas));
  return canvas;
}

export function fill(pen: Pen, colour: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** The places of the `#` marks in rows of text. */
export function marksOf(rows: readonly string[]): { x: number; y: number }[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : [])));
}
