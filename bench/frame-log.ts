interface FrameLog {
  /** The length of each frame's work. */
  work: number[];
  /** The time from each refresh that had an animation frame to the next. */
  gaps: number[];
}

declare global {
  interface Window {
    frameLog: FrameLog;
  }
}

/**
 * Runs in the page. A frame is a timer or an animation frame that sets a short timer, as the loop does each time. Its
 * work ends after the microtasks that it queued, such as React's.
 */
export function logFrames(): void {
  const log: FrameLog = { work: [], gaps: [] };
  const { setTimeout: setTimer, requestAnimationFrame: request } = window;
  let [lastRefresh, soonest] = [0, 0];
  window.frameLog = log;
  // Once a banner is up the game is over.
  const isOver = (): boolean => document.querySelector('canvas ~ [role=status]') !== null;
  const logged = (callback: (time: number) => void) => async (time: number) => {
    const start = performance.now();
    soonest = Number.POSITIVE_INFINITY;
    callback(time);
    if (soonest > 50) return;
    for (let turn = 0; turn < 10; turn++) await null;
    const work = performance.now() - start;
    if (!isOver()) log.work.push(work);
  };
  Object.assign(window, {
    requestAnimationFrame: (callback: FrameRequestCallback) =>
      request((time) => {
        // Between games there are no frames.
        if (time - lastRefresh < 1000 && !isOver()) log.gaps.push(time - lastRefresh);
        lastRefresh = time;
        void logged(callback)(time);
      }),
    setTimeout(callback: () => void, delay = 0): number {
      soonest = Math.min(soonest, delay);
      return setTimer(logged(callback), delay);
    },
  });
}

/** Runs in the page. */
export function readFrames(): FrameLog {
  return window.frameLog;
}
