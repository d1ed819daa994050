import type { Stored } from '@longbar/platform';
import type { Notices } from '../../text/notices';

/** In milliseconds. */
export const RETRY_AFTER = 5000;

/** Tells the player if the storage refused. Play goes on either way. */
export function succeeded<Value>(outcome: Stored<Value>, notices: Notices): outcome is { ok: true; value: Value } {
  if (!outcome.ok) notices.post('storage', (t) => t(`notices.storage.${outcome.fault}`));
  return outcome.ok;
}

/** Runs a job on the storage, one run at a time, and again every few seconds while the storage refuses it. */
export class RetriedJob {
  /** Resolves when every run requested so far is over. */
  settled: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly job: () => Promise<Stored<unknown>>,
    private readonly notices: Notices,
  ) {}

  /** A retry that fails does not repeat the notice. A read-only folder gets no timer, since waiting will not help. */
  run(isRetry = false): Promise<void> {
    this.settled = this.settled.then(async () => {
      const outcome = await this.job();
      if (!isRetry) succeeded(outcome, this.notices);
      clearTimeout(this.timer);
      if (!outcome.ok && outcome.fault !== 'read-only') this.timer = setTimeout(() => this.run(true), RETRY_AFTER);
    });
    return this.settled;
  }
}
