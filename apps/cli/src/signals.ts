import { once } from 'node:events';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** After the first signal, a second one ends the process at once. */
export function untilStopped(): Promise<unknown> {
  const listening = new AbortController();
  return Promise.race(STOP_SIGNALS.map((name) => once(process, name, listening))).finally(() => listening.abort());
}
