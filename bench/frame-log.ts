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

/** Runs in the page. A frame's work ends after the microtasks that it queued, such as React's. */
export function logFrames(): void {
  const log: FrameLog = { work: new Float32Array(50_000), gaps: new Float32Array(50_000), count: 0 };
  const request = requestAnimationFrame;
  let last = 0;
  window.frameLog = log;
  window.requestAnimationFrame = (callback) =>
    request(async (now) => {
      const start = performance.now();
      callback(now);
      for (let turn = 0; turn < 10; turn++) await null;
      const gap = now - last;
      last = now;
      // Between games no frames are asked for, and once a banner is up the game is over.
      if (gap > 1000 || document.querySelector('canvas ~ [role=status]')) return;
      log.work[log.count] = performance.now() - start;
      log.gaps[log.count++] = gap;
    });
}

/** Runs in the page. */
export function readFrames(): { work: number[]; gaps: number[] } {
  const log = window.frameLog;
  return { work: [...log.work.subarray(0, log.count)], gaps: [...log.gaps.subarray(0, log.count)] };
}
