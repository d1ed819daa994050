import { once } from 'node:events';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Call before anything is opened, or a signal that is on its way is lost. A second signal ends the process at once. */
export function untilStopped(): Promise<unknown> {
  // The libraries that write and lock files would raise the signal again, which on Windows ends the process before it
  // has saved. They also clean up on exit.
  for (const name of STOP_SIGNALS) process.removeAllListeners(name);
  const listening = new AbortController();
  return Promise.race(STOP_SIGNALS.map((name) => once(process, name, listening))).finally(() => listening.abort());
}
