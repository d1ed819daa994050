import type { Game } from '@longbar/engine';
import { Clock } from './clock';
import { type Refresh, Refreshes } from './refreshes';

/** At this many frames a row or fewer, a piece falls evenly only in step with the screen's refresh. */
const FAST_FALL = 2;
/** Chromium gives up on a refresh's paint at about this share of its period. */
const LAST_CHANCE = 2 / 3;
/** In milliseconds: how far off a timer and a refresh's timestamp may be together. */
const TIMER_ERROR = 2.5;
/** In milliseconds: how long before its refresh an early frame is taken, and the shortest period that has room for that. */
const EARLY = { by: 3, period: 12 };
/** A minimised window may get no refreshes, so a timer is set beside each request for one. */
const REFRESH_PATIENCE = 50;

/**
 * How a page gets to the screen. Electron paints a change at once if its refresh has had no paint yet, and with
 * "Lowest latency" always. Of a browser, only a paint at the next refresh can be expected.
 */
export type Painting = 'next-refresh' | 'once-a-refresh' | 'at-once';

export type Timers = Pick<Window, 'setTimeout' | 'clearTimeout' | 'requestAnimationFrame'> & {
  performance: Pick<Performance, 'now'>;
};

/** A game, demo or replay that the loop advances. */
export interface Runner {
  framesPerSecond: number;
  /** How fast the runner's piece falls now, which decides how the loop waits. */
  framesPerRow(): number;
  /** Whether a person's piece is falling now, so that a press would be drawn. */
  isSteered?(): boolean;
  /** `stalled` is true if so many frames are due that the machine must have been suspended. */
  advance(frames: number, stalled: boolean): void;
}

/** Turns real time into frames for every runner. With no runner, the loop sets no timer. */
export class Loop {
  private readonly clocks = new Map<Runner, Clock>();
  private readonly refreshes = new Refreshes();
  private timer: number | undefined;
  /** What to do in the animation frame that has been requested, if one has. */
  private inRefresh: ((time: number) => void) | null = null;
  /** Whether a press may use up a paint in which a piece was to fall. */
  private mustHurry = false;
  /** Whether frames are being taken late in their refresh, and whether something has been put off for that reason. */
  private isLate = false;
  private owesTime = false;
  /** Whether the loop keeps step with the screen's refresh, as it does for a piece that falls fast. */
  followsRefresh = false;

  constructor(
    private readonly timers: Timers,
    private readonly beforeFrames: () => void,
    private readonly painting: Painting = 'next-refresh',
  ) {}

  /** Advances `runner` until the function that this returns is called. */
  run(runner: Runner): () => void {
    const now = this.timers.performance.now();
    this.clocks.set(runner, new Clock(runner.framesPerSecond, now));
    this.wait(now);
    return () => this.clocks.delete(runner);
  }

  /** Call at a press, so that the frame that is due in its refresh is part of its paint. */
  readonly hurry = (): void => {
    if (this.mustHurry) this.requestRefresh((time) => this.wake(time));
  };

  /** Whether there is time for a change that is slow to paint. If there is none, the next frame will have it. */
  readonly claimTime = (): boolean => {
    this.owesTime ||= this.isLate;
    return !this.isLate;
  };

  private wake(time: number, isLate = false): void {
    this.beforeFrames();
    this.isLate = isLate;
    for (const [runner, clock] of this.clocks) {
      const frames = clock.due(time);
      if (frames === 0) continue;
      this.owesTime &&= isLate;
      runner.advance(frames, clock.isStall(frames));
    }
    this.isLate = false;
    this.wait(time);
  }

  private get nextDue(): number {
    return Math.min(...[...this.clocks.values()].map(({ nextDue }) => nextDue));
  }

  /** `last` is the time for which frames were last taken. */
  private wait(last: number): void {
    this.timers.clearTimeout(this.timer);
    const runners = [...this.clocks.keys()];
    const framesPerRow = Math.min(...runners.map((runner) => runner.framesPerRow()));
    this.followsRefresh = framesPerRow <= FAST_FALL && this.painting !== 'at-once';
    const refresh = this.painting === 'once-a-refresh' && this.refreshes.at(last + TIMER_ERROR);
    this.mustHurry = false;
    if (!this.followsRefresh) this.waitForFrame();
    else if (!refresh) this.waitForRefresh(last);
    else if (framesPerRow > 1 && refresh.period >= EARLY.period) this.waitUntilBefore(after(refresh));
    else if (!this.owesTime && runners.some((runner) => runner.isSteered?.()))
      this.waitUntilLateIn(after(refresh), framesPerRow);
    else this.waitForRefresh(last);
  }

  private waitForFrame(): void {
    if (this.clocks.size > 0) this.setTimer(this.nextDue, (now) => this.wake(now));
  }

  /** After a late frame, the next animation frame may still be in the refresh whose frames have been taken. */
  private waitForRefresh(last: number): void {
    const inRefresh = (time: number): void =>
      time > last + TIMER_ERROR ? this.wake(time) : this.requestRefresh(inRefresh);
    this.requestRefresh(inRefresh);
    this.setTimer(this.timers.performance.now() + REFRESH_PATIENCE, (now) => this.wake(now));
  }

  /** A piece that rests on every other frame leaves those paints free for a press, if no animation frame uses them up. */
  private waitUntilBefore(refresh: Refresh): void {
    this.setTimer(refresh.start - EARLY.by, (now) => {
      if (this.refreshes.needsLook(now)) this.requestRefresh(() => {});
      this.wake(this.startOf(refresh, now));
    });
  }

  /**
   * Takes each frame as late in its refresh as is still painted, so that most presses come first and get that paint. A
   * frame that is slow to paint may then miss its refresh, so this is only for as long as a press can come.
   */
  private waitUntilLateIn(refresh: Refresh, framesPerRow: number): void {
    // A press draws the fall of its own piece, if that falls on every frame. Such a paint is quicker without the frame.
    this.mustHurry = framesPerRow > 1 || this.clocks.size > 1;
    this.setTimer(refresh.start + LAST_CHANCE * refresh.period - TIMER_ERROR, (now) => {
      const start = this.startOf(refresh, now);
      const middle = start + refresh.period / 2;
      // A paint that is put off to the next refresh must hold that one's frame too, or each later paint is put off in turn.
      if (this.nextDue < middle) this.requestRefresh((time) => time > middle && this.wake(time));
      this.wake(start, true);
    });
  }

  /** A timer may be so late that a later refresh has begun. */
  private startOf({ start }: Refresh, now: number): number {
    return Math.max(start, this.refreshes.at(now)?.start ?? now);
  }

  private setTimer(time: number, callback: (now: number) => void): void {
    const { timers } = this;
    this.timer = timers.setTimeout(
      () => callback(timers.performance.now()),
      Math.ceil(time - timers.performance.now()),
    );
  }

  private requestRefresh(callback: (time: number) => void): void {
    if (!this.inRefresh)
      this.timers.requestAnimationFrame((time) => {
        const { inRefresh } = this;
        this.inRefresh = null;
        if (this.refreshes.needsLook(time)) this.refreshes.saw(time);
        inRefresh?.(time);
      });
    this.inRefresh = callback;
  }
}

function after({ start, period }: Refresh): Refresh {
  return { start: start + period, period };
}

/** The first piece of a game does not fall at first. */
export function framesPerRowOf({ grace, doubled, gravity }: Game): number {
  return grace + (doubled ? 0.5 : gravity);
}

export function runnerFor(game: Game, advance: Runner['advance']): Runner {
  return { framesPerSecond: game.timing.framesPerSecond, framesPerRow: () => framesPerRowOf(game), advance };
}
