import type { Game } from '@longbar/engine';
import { Clock, NEXT_REFRESH } from './clock';
import type { RefreshPacer } from './refresh-pacer';

/** A minimised window may get no refreshes, so a timer is set beside each request for one. */
const REFRESH_PATIENCE = 50;

export type Timers = Pick<Window, 'setTimeout' | 'clearTimeout' | 'requestAnimationFrame' | 'cancelAnimationFrame'> & {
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
  private timer: number | undefined;
  private request = 0;
  /** Whether the loop keeps step with the screen's refresh, as it does for a piece that falls fast. */
  followsRefresh = false;

  /** With a `pacer`, animation frames are requested late in a refresh. Only Chromium grants such requests. */
  constructor(
    private readonly timers: Timers,
    private readonly beforeFrames: () => void,
    private readonly pacer?: RefreshPacer,
  ) {}

  /** Advances `runner` until the function that this returns is called. */
  run(runner: Runner): () => void {
    this.clocks.set(runner, new Clock(runner.framesPerSecond, this.timers.performance.now()));
    this.wait();
    return () => this.clocks.delete(runner);
  }

  /** Call when a paint is coming anyway, so that the frame that is due in this refresh is part of that paint. */
  readonly hurry = (): void => {
    if (!this.followsRefresh || this.request) return;
    this.request = this.timers.requestAnimationFrame((time) => {
      this.pacer?.granted(time);
      this.wake(time);
    });
    this.setTimer(() => this.wake(this.timers.performance.now()), REFRESH_PATIENCE);
  };

  private wake(now: number): void {
    this.beforeFrames();
    for (const [runner, clock] of this.clocks) {
      const frames = clock.due(now);
      if (frames > 0) runner.advance(frames, clock.isStall(frames));
    }
    this.wait();
  }

  private wait(): void {
    const { timers } = this;
    timers.clearTimeout(this.timer);
    timers.cancelAnimationFrame(this.request);
    this.request = 0;
    const time = Math.min(...[...this.clocks].map(([runner, clock]) => clock.nextLook(runner.framesPerRow())));
    this.followsRefresh = time === NEXT_REFRESH;
    if (this.followsRefresh) {
      const delay = Math.floor((this.pacer?.nextRequest() ?? 0) - timers.performance.now());
      if (delay > 0) this.setTimer(this.hurry, delay);
      else this.hurry();
      return;
    }
    this.pacer?.stop();
    if (this.clocks.size > 0)
      this.setTimer(() => this.wake(timers.performance.now()), Math.ceil(time - timers.performance.now()));
  }

  private setTimer(callback: () => void, delay: number): void {
    this.timers.clearTimeout(this.timer);
    this.timer = this.timers.setTimeout(callback, delay);
  }
}

export function framesPerRowOf({ doubled, gravity }: Game): number {
  return doubled ? 0.5 : gravity;
}

export function runnerFor(game: Game, advance: Runner['advance']): Runner {
  return { framesPerSecond: game.timing.framesPerSecond, framesPerRow: () => framesPerRowOf(game), advance };
}
