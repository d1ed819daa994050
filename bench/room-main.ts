// The process behind `RoomProcess`. It sends its port, then answers each message with its usage so far.
import { readFileSync } from 'node:fs';
import { optionsSchema } from '@longbar/match';
import { openRoom } from '@longbar/net';
import type { Usage } from './room-process';

const options = optionsSchema.parse(JSON.parse(process.argv[2] ?? ''));
const room = await openRoom({ options, key: null, pin: null, port: 0, host: '127.0.0.1', gameFolder: '' });

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const sentBytes = Number(/^wchar: (\d+)/m.exec(readFileSync('/proc/self/io', 'utf8'))?.[1]);
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.({ liveBytes: heapUsed + external, processorMs: (user + system) / 1000, sentBytes } satisfies Usage);
});
process.on('disconnect', () => process.exit());
process.send?.(room.port);
