import type { Game } from '@longbar/engine';
import { Clock } from './clock';
import { Refreshes } from './refreshes';

/** At this many frames a row or fewer, a piece falls evenly only in step with the screen's refresh. */
const FAST_FALL = 2;
/** Chromium gives up on a refresh's paint at about this share of its period. */
const LAST_CHANCE = 2 / 3;
/** In milliseconds: how far off a timer and a refresh's timestamp may be together. */
const TIMER_ERROR = 2.5;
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
  /** `stalled` is true if so many frames are due that the machine must have been suspended. */
  advance(frames: number, stalled: boolean): void;
}

/** Turns real time into frames for every runner. With no runner, the loop sets no timer. */
export class Loop {
  private readonly clocks = new Map<Runner, Clock>();
  private readonly refreshes = new Refreshes();
  private timer: number | undefined;
  private hasRequested = false;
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

  /** Call when a paint is coming anyway, so that the frame that is due in its refresh is part of that paint. */
  readonly hurry = (): void => {
    if (!this.followsRefresh || this.hasRequested) return;
    this.hasRequested = true;
    this.timers.requestAnimationFrame((time) => {
      this.hasRequested = false;
      this.refreshes.saw(time);
      this.wake(time);
    });
  };

  private wake(time: number): void {
    this.beforeFrames();
    for (const [runner, clock] of this.clocks) {
      const frames = clock.due(time);
      if (frames > 0) runner.advance(frames, clock.isStall(frames));
    }
    this.wait(time);
  }

  /** `last` is the time for which frames were last taken. */
  private wait(last: number): void {
    const { timers, painting, refreshes } = this;
    const { performance } = timers;
    timers.clearTimeout(this.timer);
    const isFast = [...this.clocks.keys()].some((runner) => runner.framesPerRow() <= FAST_FALL);
    this.followsRefresh = isFast && painting !== 'at-once';
    const setTimer = (time: number, callback: () => void): void => {
      this.timer = timers.setTimeout(callback, Math.ceil(time - performance.now()));
    };
    const wakeNow = (): void => this.wake(performance.now());
    const refresh = this.followsRefresh && painting === 'once-a-refresh' && refreshes.at(last + TIMER_ERROR);
    if (refresh) {
      // As late in the next refresh as it is still painted, since until then that paint is free for a press.
      setTimer(refresh.start + (1 + LAST_CHANCE) * refresh.period - TIMER_ERROR, () => {
        const now = performance.now();
        if (refreshes.needsLook(now)) this.hurry();
        this.wake(Math.max(refreshes.at(now)?.start ?? now, refresh.start + refresh.period));
      });
    } else if (this.followsRefresh) {
      this.hurry();
      setTimer(performance.now() + REFRESH_PATIENCE, wakeNow);
    } else if (this.clocks.size > 0)
      setTimer(Math.min(...[...this.clocks.values()].map(({ nextDue }) => nextDue)), wakeNow);
  }
}

export function framesPerRowOf({ doubled, gravity }: Game): number {
  return doubled ? 0.5 : gravity;
}

export function runnerFor(game: Game, advance: Runner['advance']): Runner {
  return { framesPerSecond: game.timing.framesPerSecond, framesPerRow: () => framesPerRowOf(game), advance };
}
