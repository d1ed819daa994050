/** The test's length in milliseconds, from the first tap. */
export const TAP_TEST_LENGTH = 10_000;
/** With fewer taps, the rate is mostly chance. */
const FEWEST_TAPS = 10;

export interface TapFigures {
  readonly taps: number;
  /** Taps a second, from the first tap to the last. */
  readonly rate: number;
  /** From 0 to 1: one less the gaps' standard deviation over their mean. */
  readonly evenness: number;
  /** For each tap after the first, the rate that its gap amounts to. */
  readonly rates: readonly number[];
  /** The figure to compare with the best: taps a second over the whole test, so that a short burst cannot win. */
  readonly figure: number | null;
}

/** `times` are the taps' times in milliseconds, in order. Simultaneous taps count once, and late taps not at all. */
export function tapFigures(times: readonly number[]): TapFigures {
  const [first = 0] = times;
  const counted = [...new Set(times)].filter((time) => time - first < TAP_TEST_LENGTH);
  const gaps = counted.slice(1).map((time, index) => time - (counted[index] as number));
  if (gaps.length === 0) return { taps: counted.length, rate: 0, evenness: 0, rates: [], figure: null };
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  const deviation = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / gaps.length);
  return {
    taps: counted.length,
    rate: 1000 / mean,
    evenness: Math.max(0, 1 - deviation / mean),
    rates: gaps.map((gap) => 1000 / gap),
    figure: counted.length >= FEWEST_TAPS ? (1000 * counted.length) / TAP_TEST_LENGTH : null,
  };
}
