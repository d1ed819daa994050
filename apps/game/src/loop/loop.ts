import type { Game } from '@longbar/engine';
import { Clock, NEXT_REFRESH } from './clock';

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

  constructor(
    private readonly timers: Timers,
    private readonly beforeFrames: () => void,
  ) {}

  /** Until the function that it returns is called. */
  run(runner: Runner): () => void {
    this.clocks.set(runner, new Clock(runner.framesPerSecond, this.timers.performance.now()));
    this.wait();
    return () => this.clocks.delete(runner);
  }

  private readonly wake = (now: number): void => {
    this.beforeFrames();
    for (const [runner, clock] of this.clocks) {
      const frames = clock.due(now);
      if (frames > 0) runner.advance(frames, clock.isStall(frames));
    }
    this.wait();
  };

  private wait(): void {
    const { timers } = this;
    timers.clearTimeout(this.timer);
    timers.cancelAnimationFrame(this.request);
    if (this.clocks.size === 0) return;
    const time = Math.min(...[...this.clocks].map(([runner, clock]) => clock.nextLook(runner.framesPerRow())));
    if (time === NEXT_REFRESH) this.request = timers.requestAnimationFrame(this.wake);
    const delay = time === NEXT_REFRESH ? REFRESH_PATIENCE : Math.ceil(time - timers.performance.now());
    this.timer = timers.setTimeout(() => this.wake(timers.performance.now()), delay);
  }
}

export function runnerFor(game: Game, advance: Runner['advance']): Runner {
  return { framesPerSecond: game.timing.framesPerSecond, framesPerRow: () => game.gravity, advance };
}
