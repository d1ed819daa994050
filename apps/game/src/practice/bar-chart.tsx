import type { ReactElement } from 'react';
import { type Context2D, fill } from '../board/draw/canvas';
import { GREY } from '../board/draw/palette';
import { Picture } from '../board/live';
import type { Size } from '../board/scale';

const WIDEST_BAR = 16;
const NARROWEST_BAR = 2;

/** As many of the last values as a chart of this width can show. */
export function lastThatFit<Value>(values: readonly Value[], width: number): Value[] {
  return values.slice(-Math.floor((width - 2) / NARROWEST_BAR));
}

function drawBars(context: Context2D, values: readonly (number | null)[], most: number, colour: string): void {
  const { width, height } = context.canvas;
  const step = Math.min(WIDEST_BAR, (width - 2) / values.length);
  context.clearRect(0, 0, width, height);
  fill(context, GREY, 0, 0, 1, height);
  fill(context, GREY, 0, height - 1, width, 1);
  for (const share of [0, 0.5]) {
    for (let x = 2; x < width; x += 3) fill(context, '#404048', x, Math.round(share * (height - 2)));
  }
  for (const [index, value] of values.entries()) {
    if (value === null) continue;
    const tall = Math.max(1, Math.round(((height - 1) * value) / (most || 1)));
    fill(context, colour, 2 + Math.floor(index * step), height - 1 - tall, Math.max(1, Math.floor(step) - 1), tall);
  }
}

interface Props extends Size {
  title: string;
  /** `null` leaves a gap. */
  values: readonly (number | null)[];
  /** Formats the highest value for the caption. */
  format(value: number): string;
  colour: string;
}

export function BarChart({ title, values, format, colour, ...size }: Props): ReactElement {
  const shown = lastThatFit(values, size.width);
  const known = shown.filter((value) => value !== null);
  const most = Math.max(0, ...known);
  return (
    <figure className="chart">
      <figcaption className="note">
        <span>{title}</span>
        <span>{known.length > 0 ? format(most) : '-'}</span>
      </figcaption>
      <Picture {...size} label={title} draw={(context) => drawBars(context, shown, most, colour)} />
    </figure>
  );
}
