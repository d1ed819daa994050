/** How far into a refresh's interval its frame is asked for. Chromium gives up on a frame at about two thirds. */
const LATE_SHARE = 0.5;
/** In milliseconds. On a quicker display a press has little to gain, and a late frame too little time. */
const LATE_PERIODS = { min: 12, max: 21 };
const MEASURED_GAPS = 9;
/** After a late request misses its refresh, this many are made early. The number doubles with each miss in a row. */
const FIRST_REST = 240;
/** A game's first frames are slow, so this many are requested early. */
const WARM_UP = 30;

/**
 * Decides when to ask for the next refresh. Chromium paints once in each, and grants a request that comes in the middle
 * of one at once. So asking late keeps the paint free for a press in the first half, and the piece still falls on every refresh.
 */
export class RefreshPacer {
  private gaps: number[] = [];
  private last = Number.NaN;
  private askedLate = false;
  private rest = FIRST_REST;
  /** Refreshes since the last miss, counted from below zero while resting. */
  private sinceMiss = -WARM_UP;

  /** Call with the time of each animation frame that was granted. */
  granted(time: number): void {
    const gap = time - this.last;
    const missed = this.askedLate && gap > 1.5 * this.period;
    if (missed) this.rest = this.sinceMiss < FIRST_REST ? 2 * this.rest : FIRST_REST;
    this.sinceMiss = missed ? -this.rest : this.sinceMiss + 1;
    if (gap > 0) this.gaps = [...this.gaps, gap].slice(-MEASURED_GAPS);
    this.last = time;
  }

  /** The time at which to request the next animation frame, or 0 for at once. */
  nextRequest(): number {
    const { period } = this;
    this.askedLate = this.sinceMiss >= 0 && period >= LATE_PERIODS.min && period <= LATE_PERIODS.max;
    return this.askedLate ? this.last + (1 + LATE_SHARE) * period : 0;
  }

  /** Call when the loop stops following the screen's refresh. */
  stop(): void {
    this.last = Number.NaN;
    this.askedLate = false;
    this.sinceMiss = Math.min(this.sinceMiss, -WARM_UP);
  }

  private get period(): number {
    return this.gaps.length < MEASURED_GAPS ? 0 : (this.gaps.toSorted((a, b) => a - b)[MEASURED_GAPS >> 1] ?? 0);
  }
}
