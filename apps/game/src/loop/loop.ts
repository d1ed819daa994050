import type { Game } from '@longbar/engine';
import { Clock, NEXT_REFRESH } from './clock';
import type { RefreshPacer } from './refresh-pacer';

/** A minimised window may get no refreshes, so a timer is set beside each request for one. */
const REFRESH_PATIENCE = 50;

export type Timers = Pick<Window, 'setTimeout' | 'clearTimeout' | 'requestAnimationFrame' | 'cancelAnimationFrame'> & {
  performance: Pick<Performance, 'now'>;
};

/** A game, demo or replay that the loop moves on. */
export interface Runner {
  framesPerSecond: number;
  /** How fast its piece falls now, which decides how the loop waits. */
  framesPerRow(): number;
  /** `stalled`: so many frames are due that the machine must have stood still. */
  advance(frames: number, stalled: boolean): void;
}

/** Turns real time into frames for all that is running. It costs nothing while nothing is. */
export class Loop {
  private readonly clocks = new Map<Runner, Clock>();
  private timer: number | undefined;
  private request = 0;
  /** Whether the loop keeps step with the screen's refresh, as it does for a piece that falls fast. */
  followsRefresh = false;

  /** With a `pacer`, refreshes are asked for late. Only Chromium grants those. */
  constructor(
    private readonly timers: Timers,
    private readonly beforeFrames: () => void,
    private readonly pacer?: RefreshPacer,
  ) {}

  /** Until the function that it returns is called. */
  run(runner: Runner): () => void {
    this.clocks.set(runner, new Clock(runner.framesPerSecond, this.timers.performance.now()));
    this.wait();
    return () => this.clocks.delete(runner);
  }

  /** For when something is about to be painted anyway: the frame that is due in this refresh must be in that paint. */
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
