const LONGEST_GAP = 1000;

/** A clock that skips the time for which the page stood still, so that a room inside it does not time its own people out. */
export function withoutSleep(now: () => number): () => number {
  let last = now();
  let awake = 0;
  return () => {
    const time = now();
    awake += Math.min(time - last, LONGEST_GAP);
    last = time;
    return awake;
  };
}
