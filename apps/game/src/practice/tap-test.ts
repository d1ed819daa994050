/** In milliseconds, from the first tap. */
export const TAP_TEST_LENGTH = 10_000;
/** With fewer, a rate says more about luck than about the hand. */
const FEWEST_TAPS = 10;

export interface TapFigures {
  readonly taps: number;
  /** Taps a second, from the first tap to the last. */
  readonly rate: number;
  /** From 0 to 1: one less the gaps' standard deviation over their mean. */
  readonly evenness: number;
  /** For each tap after the first: the seconds since the first, and the rate that its gap amounts to. */
  readonly chart: readonly { seconds: number; rate: number }[];
  /** What counts towards a best: the taps a second over the whole test, so that a short burst does not. */
  readonly figure: number | null;
}

/** `times` are those of the taps, in milliseconds and in order. */
export function isTapTestOver(times: readonly number[], now: number): boolean {
  return now - (times[0] ?? now) >= TAP_TEST_LENGTH;
}

/** Taps at the same instant count once, and those after the test's end not at all. */
export function tapFigures(times: readonly number[]): TapFigures {
  const [first = 0] = times;
  const counted = [...new Set(times)].filter((time) => !isTapTestOver(times, time));
  const steps = counted.slice(1).map((time, index) => ({ time, gap: time - (counted[index] as number) }));
  if (steps.length === 0) return { taps: counted.length, rate: 0, evenness: 0, chart: [], figure: null };
  const mean = steps.reduce((sum, { gap }) => sum + gap, 0) / steps.length;
  const deviation = Math.sqrt(steps.reduce((sum, { gap }) => sum + (gap - mean) ** 2, 0) / steps.length);
  return {
    taps: counted.length,
    rate: 1000 / mean,
    evenness: Math.max(0, 1 - deviation / mean),
    chart: steps.map(({ time, gap }) => ({ seconds: (time - first) / 1000, rate: 1000 / gap })),
    figure: counted.length >= FEWEST_TAPS ? (1000 * counted.length) / TAP_TEST_LENGTH : null,
  };
}
