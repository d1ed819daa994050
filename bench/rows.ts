import { TIMINGS } from '@longbar/engine';

/** One line of the benchmark's table. */
export interface Row {
  measure: string;
  ours: string;
  baseline: string;
  target: string;
  /** `null` if there was nothing to compare with. */
  met: boolean | null;
}

export const FRAME_MS = 1000 / TIMINGS.ntsc.framesPerSecond;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export function list(values: readonly number[], decimals: number, unit: string): string {
  return `${values.map((value) => value.toFixed(decimals)).join(', ')} ${unit}`;
}

export function formatTable(rows: readonly Row[]): string {
  const lines = [
    ['Measure', 'Longbar', 'Baseline', 'Target', ''],
    ...rows.map(({ measure, ours, baseline, target, met }) => [
      measure,
      ours,
      baseline,
      target,
      met === null ? 'not compared' : met ? 'ok' : 'MISSED',
    ]),
  ];
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
