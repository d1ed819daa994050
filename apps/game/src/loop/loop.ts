import type { Game } from '@longbar/engine';
import { Clock } from './clock';
import { Refreshes } from './refreshes';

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
  /** `stalled` is true if so many frames are due that the machine must have been suspended. */
  advance(frames: number, stalled: boolean): void;
}

/** Turns real time into frames for every runner. With no runner, the loop sets no timer. */
export class Loop {
  private readonly clocks = new Map<Runner, Clock>();
  private readonly refreshes = new Refreshes();
  private timer: number | undefined;
  private hasRequested = false;
  /** Whether each frame is taken just before its refresh, and so is in any paint of that refresh. */
  private isEarly = false;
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
    if (this.followsRefresh && !this.isEarly) this.requestRefresh();
  };

  private requestRefresh(): void {
    if (this.hasRequested) return;
    this.hasRequested = true;
    this.timers.requestAnimationFrame((time) => {
      this.hasRequested = false;
      this.refreshes.saw(time);
      if (!this.isEarly) this.wake(time);
    });
  }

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
    const framesPerRow = Math.min(...[...this.clocks.keys()].map((runner) => runner.framesPerRow()));
    this.followsRefresh = framesPerRow <= FAST_FALL && painting !== 'at-once';
    const setTimer = (time: number, callback: () => void): void => {
      this.timer = timers.setTimeout(callback, Math.ceil(time - performance.now()));
    };
    const wakeNow = (): void => this.wake(performance.now());
    const refresh = this.followsRefresh && painting === 'once-a-refresh' && refreshes.at(last + TIMER_ERROR);
    // A piece that rests on every other frame leaves those paints free for a press. A faster one needs every paint, so its
    // frame is taken as late in the refresh as is still painted, and sooner if a press comes.
    this.isEarly = refresh ? framesPerRow > 1 && refresh.period >= EARLY.period : false;
    if (refresh) {
      const next = refresh.start + refresh.period;
      setTimer(this.isEarly ? next - EARLY.by : next + LAST_CHANCE * refresh.period - TIMER_ERROR, () => {
        const now = performance.now();
        if (refreshes.needsLook(now)) this.requestRefresh();
        this.wake(Math.max(refreshes.at(now)?.start ?? now, next));
      });
    } else if (this.followsRefresh) {
      this.requestRefresh();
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
