interface FrameLog {
  /** The length of each frame's work, and the time since the frame before. */
  work: Float32Array;
  gaps: Float32Array;
  count: number;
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
  const log: FrameLog = { work: new Float32Array(50_000), gaps: new Float32Array(50_000), count: 0 };
  const { setTimeout: setTimer, requestAnimationFrame: request } = window;
  let [last, soonest] = [0, 0];
  window.frameLog = log;
  const logged = (callback: (time: number) => void) => async (time: number) => {
    const start = performance.now();
    soonest = Number.POSITIVE_INFINITY;
    callback(time);
    if (soonest > 50) return;
    for (let turn = 0; turn < 10; turn++) await null;
    const gap = start - last;
    last = start;
    // Between games there are no frames, and once a banner is up the game is over.
    if (gap > 1000 || document.querySelector('canvas ~ [role=status]')) return;
    log.work[log.count] = performance.now() - start;
    log.gaps[log.count++] = gap;
  };
  Object.assign(window, {
    requestAnimationFrame: (callback: FrameRequestCallback) => request(logged(callback)),
    setTimeout(callback: () => void, delay = 0): number {
      soonest = Math.min(soonest, delay);
      return setTimer(logged(callback), delay);
    },
  });
}

/** Runs in the page. */
export function readFrames(): { work: number[]; gaps: number[] } {
  const log = window.frameLog;
  return { work: [...log.work.subarray(0, log.count)], gaps: [...log.gaps.subarray(0, log.count)] };
}
