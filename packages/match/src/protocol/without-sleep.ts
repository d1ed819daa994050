const LONGEST_GAP = 1000;

/**
 * A clock that skips the time for which its program stood still, so that a room counts that time against nobody.
 * The clock must be read more often than once a second.
 */
export function withoutSleep(now: () => number): () => number {
  let last = now();
  let awake = 0;
  return () => {
    const time = now();
    if (time - last <= LONGEST_GAP) awake += time - last;
    last = time;
    return awake;
  };
}
