/** The test's length in milliseconds, from the first tap. */
export const TAP_TEST_LENGTH = 10_000;
/** With fewer taps, the rate is mostly chance. */
const FEWEST_TAPS = 10;

export interface TapFigures {
  readonly taps: number;
  /** Taps a second, over the time that the test has run. */
  readonly rate: number;
  /** From 0 to 1: one less the gaps' standard deviation over their mean. */
  readonly evenness: number;
  /** For each tap after the first, the rate that its gap amounts to. */
  readonly rates: readonly number[];
  /** The final rate, to compare with the best. `null` while the test runs, and after too few taps. */
  readonly figure: number | null;
}

/**
 * `times` are the taps' times in order, and `elapsed` is the time on the test's clock, both in milliseconds.
 * Simultaneous taps count once, and late taps not at all.
 */
export function tapFigures(times: readonly number[], elapsed: number): TapFigures {
  const [first = 0] = times;
  const counted = [...new Set(times)].filter((time) => time - first < TAP_TEST_LENGTH);
  const gaps = counted.slice(1).map((time, index) => time - (counted[index] as number));
  const isOver = elapsed >= TAP_TEST_LENGTH;
  const span = Math.max(elapsed, (counted.at(-1) ?? first) - first, 1);
  // While the test runs, the span may end on a tap, and then holds one gap fewer than it has taps.
  const rate = (1000 * (isOver ? counted.length : gaps.length)) / span;
  if (gaps.length === 0) return { taps: counted.length, rate, evenness: 0, rates: [], figure: null };
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  const deviation = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / gaps.length);
  return {
    taps: counted.length,
    rate,
    evenness: Math.max(0, 1 - deviation / mean),
    rates: gaps.map((gap) => 1000 / gap),
    figure: isOver && counted.length >= FEWEST_TAPS ? rate : null,
  };
}
