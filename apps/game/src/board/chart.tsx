import type { Play, Statistics } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import { type Context2D, fill } from './draw/canvas';
import { GREY } from './draw/palette';
import { Picture } from './live';
import type { Size } from './scale';

/** The start, three clears and the end. */
const LEAST_POINTS = 5;

interface Curve {
  points: Statistics['history'];
  colour: string;
}

export function curveOf({ game: { lines, score, frame }, statistics }: Play, colour: string): Curve {
  return { points: [...statistics.history, { lines, score, frame }], colour };
}

function extentOf(curves: readonly Curve[]): { lines: number; score: number } {
  const most = (figure: 'lines' | 'score'): number =>
    Math.max(0, ...curves.map(({ points }) => points.at(-1)?.[figure] ?? 0));
  return { lines: most('lines'), score: most('score') };
}

/** Score over lines, in whole pixels: the canvas's own lines would be blurred. */
function drawChart(context: Context2D, curves: readonly Curve[]): void {
  const { width, height } = context.canvas;
  const extent = extentOf(curves);
  context.clearRect(0, 0, width, height);
  fill(context, GREY, 0, 0, 1, height);
  fill(context, GREY, 0, height - 1, width, 1);
  for (const share of [0, 0.5])
    for (let x = 2; x < width; x += 3) fill(context, '#404048', x, Math.round(share * (height - 2)));
  for (const { points, colour } of curves) {
    let [x0, y0] = [1, height - 2];
    for (const { lines, score } of points) {
      const x1 = 1 + ((width - 2) * lines) / (extent.lines || 1);
      const y1 = (height - 2) * (1 - score / (extent.score || 1));
      const length = Math.ceil(Math.max(x1 - x0, y0 - y1, 1));
      for (let i = 0; i <= length; i++) {
        fill(context, colour, Math.round(x0 + ((x1 - x0) * i) / length), Math.round(y0 + ((y1 - y0) * i) / length));
      }
      [x0, y0] = [x1, y1];
    }
  }
}

/** A chart of score over lines. Renders nothing unless some game has enough clears to make a curve. */
export function Chart({ curves, width, height }: { curves: readonly Curve[] } & Size): ReactElement | null {
  const { t } = useTranslation();
  const { lines, score } = extentOf(curves);
  if (curves.every(({ points }) => points.length < LEAST_POINTS)) return null;
  return (
    <figure className="chart">
      <figcaption className="note">
        <span>{t('summary.chartScore', { score: formatNumber(score) })}</span>
        <span>{t('summary.chartLines', { lines: formatNumber(lines) })}</span>
      </figcaption>
      <Picture
        width={width}
        height={height}
        label={t('summary.chart')}
        draw={(context) => drawChart(context, curves)}
      />
    </figure>
  );
}
