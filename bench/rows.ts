import { TIMINGS } from '@longbar/engine';

/** One line of the benchmark's table. `met` is `null` if there was nothing to compare with. */
export type Row = [measure: string, ours: string, baseline: string, target: string, met: boolean | null];

const VERDICTS = { true: 'ok', false: 'MISSED', null: 'not compared' };
export const FRAME_MS = 1000 / TIMINGS.ntsc.framesPerSecond;

/** A figure that may be at most `most` times a baseline from the same run. */
export function ratioRow(
  measure: string,
  [ours, baseline]: [number, number],
  unit: string,
  most: number,
  ofWhat = '',
): Row {
  const shown = (figure: number): string => `${Number(figure.toPrecision(3))}${unit}`;
  const target = `at most ${most} times; is ${(ours / baseline).toFixed(2)}`;
  return [measure, shown(ours), `${shown(baseline)} ${ofWhat}`, target, ours <= most * baseline];
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export function formatTable(rows: readonly Row[]): string {
  const lines = [
    ['Measure', 'Longbar', 'Baseline', 'Target', ''],
    ...rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : VERDICTS[`${cell}`]))),
  ];
  const pad = (cell: string, column: number): string =>
    cell.padEnd(Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}
