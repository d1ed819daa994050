// The room that bench/relay.ts measures. It sends its port, then answers each message with its live memory in bytes.
import { DEFAULT_OPTIONS } from '@longbar/match';
import { openRoom } from '@longbar/net';

const room = await openRoom({
  options: DEFAULT_OPTIONS,
  key: null,
  pin: null,
  port: 0,
  host: '127.0.0.1',
  gameFolder: '',
});

process.on('message', () => {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.(heapUsed + external);
});
process.on('disconnect', () => process.exit());
process.send?.(room.port);
