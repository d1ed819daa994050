import { NEXT_REFRESH } from './clock';

/** A minimised window may get no refreshes, so a timer stands behind each. */
const REFRESH_PATIENCE = 50;

/** Calls back again and again, each time at the moment that the last call asked for, until it is stopped. */
export function runFrames(callback: (now: number) => number): () => void {
  let timer: number | undefined;
  let request = 0;
  let stopped = false;
  const cancel = (): void => {
    clearTimeout(timer);
    cancelAnimationFrame(request);
  };
  const call = (now: number): void => {
    cancel();
    const next = callback(now);
    if (!stopped) ask(next);
  };
  const ask = (time: number): void => {
    if (time === NEXT_REFRESH) request = requestAnimationFrame(call);
    const wait = time === NEXT_REFRESH ? REFRESH_PATIENCE : Math.ceil(time - performance.now());
    timer = window.setTimeout(() => call(performance.now()), wait);
  };
  ask(NEXT_REFRESH);
  return () => {
    stopped = true;
    cancel();
  };
}
