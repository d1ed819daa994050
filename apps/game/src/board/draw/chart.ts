import type { Play, Statistics } from '@longbar/engine';
import { fill, type Pen } from './canvas';
import { GREY } from './palette';

export interface Curve {
  points: Statistics['history'];
  colour: string;
}

export function curveOf({ game: { lines, score }, statistics }: Play, colour: string): Curve {
  return { points: [...statistics.history, { lines, score }], colour };
}

export function extentOf(curves: readonly Curve[]): { lines: number; score: number } {
  const most = (figure: 'lines' | 'score'): number =>
    Math.max(0, ...curves.map(({ points }) => points.at(-1)?.[figure] ?? 0));
  return { lines: most('lines'), score: most('score') };
}

/** Score over lines, in whole pixels: the canvas's own lines would be blurred. */
export function drawChart(pen: Pen, curves: readonly Curve[]): void {
  const { width, height } = pen.canvas;
  const extent = extentOf(curves);
  pen.clearRect(0, 0, width, height);
  fill(pen, GREY, 0, 0, 1, height);
  fill(pen, GREY, 0, height - 1, width, 1);
  for (const share of [0, 0.5])
    for (let x = 2; x < width; x += 3) fill(pen, '#404048', x, Math.round(share * (height - 2)));
  for (const { points, colour } of curves) {
    let [x0, y0] = [1, height - 2];
    for (const { lines, score } of points) {
      const x1 = 1 + ((width - 2) * lines) / (extent.lines || 1);
      const y1 = (height - 2) * (1 - score / (extent.score || 1));
      const length = Math.ceil(Math.max(x1 - x0, y0 - y1, 1));
      for (let i = 0; i <= length; i++) {
        fill(pen, colour, Math.round(x0 + ((x1 - x0) * i) / length), Math.round(y0 + ((y1 - y0) * i) / length));
      }
      [x0, y0] = [x1, y1];
    }
  }
}
