/** How many refreshes in a row give a first measure of the period. */
const FIRST_LOOK = 9;
/** In milliseconds: how often a refresh should be seen after that, and the periods that a screen may have. */
const BETWEEN_LOOKS = { first: 250, later: 1000 };
const PERIODS = { min: 2, max: 50 };

/** In milliseconds. */
export interface Refresh {
  start: number;
  period: number;
}

interface Span {
  /** The first and the latest refresh that were seen, and how many periods lie between them. */
  first: number;
  latest: number;
  count: number;
}

/** When the screen refreshes, worked out from the times of occasional animation frames. */
export class Refreshes {
  /** The times of some refreshes in a row, while the period is not known. */
  private seen: number[] = [];
  private span: Span | null = null;

  /** The refresh that `now` falls in. `null` while that is not known. */
  at(now: number): Refresh | null {
    if (!this.span) return null;
    const { first, latest, count } = this.span;
    const period = (latest - first) / count;
    return { start: latest + period * Math.floor((now - latest) / period), period };
  }

  needsLook(now: number): boolean {
    return !this.span || now - this.span.latest >= gapAfter(this.span);
  }

  saw(time: number): void {
    this.span = this.span && extended(this.span, time);
    if (this.span) return;
    this.seen.push(time);
    if (this.seen.length === FIRST_LOOK) this.span = spanOf(this.seen.splice(0));
  }
}

/** The longer the span, the more exact its period, and the further refreshes can be counted ahead. */
function gapAfter({ first, latest }: Span): number {
  return latest - first < BETWEEN_LOOKS.later ? BETWEEN_LOOKS.first : BETWEEN_LOOKS.later;
}

/** `null` if the refresh is off the beat, as on another screen, or comes too long after the last to be counted. */
function extended({ first, latest, count }: Span, time: number): Span | null {
  const periods = ((time - latest) * count) / (latest - first);
  const isOnBeat =
    Math.abs(periods - Math.round(periods)) < 0.25 && time - latest < 4 * gapAfter({ first, latest, count });
  return isOnBeat ? { first, latest: time, count: count + Math.round(periods) } : null;
}

function spanOf([first = 0, ...later]: readonly number[]): Span | null {
  const gaps = later.map((time, index) => time - (later[index - 1] ?? first));
  const usual = [...gaps].sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  // A busy page misses refreshes, which makes a gap of several periods.
  const count = gaps.reduce((sum, gap) => sum + Math.round(gap / usual), 0);
  return usual >= PERIODS.min && usual <= PERIODS.max ? { first, latest: later.at(-1) ?? first, count } : null;
}
