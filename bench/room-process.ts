import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Options } from '@longbar/match';

const TIMEOUT_MS = 20_000;

export interface Usage {
  /** The memory in use after a garbage collection. */
  liveBytes: number;
  processorMs: number;
  /** All that the process has written, so with the WebSocket's framing and without TCP's. */
  sentBytes: number;
}

/** A room in a process of its own, so that its use of memory and time is measured apart from its members'. */
export class RoomProcess {
  readonly address: Promise<string>;
  private readonly child: ChildProcess;

  /** With `bare`, the process is only a relay. */
  constructor(options: Options | 'bare') {
    const execArgv = ['--import', 'tsx', '--expose-gc'];
    this.child = fork(
      new URL(options === 'bare' ? 'bare/relay.ts' : 'room-main.ts', import.meta.url),
      [JSON.stringify(options)],
      { execArgv },
    );
    this.address = this.answer<number>().then((port) => `127.0.0.1:${port}`);
  }

  usage(): Promise<Usage> {
    this.child.send('usage');
    return this.answer();
  }

  stop(): void {
    this.child.kill();
  }

  private async answer<Value>(): Promise<Value> {
    const [answer] = await once(this.child, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return answer;
  }
}
