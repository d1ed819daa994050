import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { snapshotOf, startPlay } from '@longbar/engine';
import { WebSocket } from 'ws';
import { SETUP } from '../e2e/stand-in';
import { RoomProcess } from './room-process';
import { FRAME_MS, percentile } from './rows';

const [PLAYERS, SPECTATORS] = [2, 32];
const [WARM_UP_FRAMES, MEASURED_FRAMES] = [240, 900];

interface BareRelay {
  p99: number;
  /** In percent of one core. */
  processor: number;
}

async function measure(): Promise<BareRelay> {
  const relay = new RoomProcess('bare');
  const address = `ws://${await relay.address}`;
  const sockets = Array.from({ length: PLAYERS + SPECTATORS }, () => new WebSocket(address));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  const snapshot = snapshotOf(startPlay(SETUP));
  const delays: number[] = [];
  for (const socket of sockets)
    socket.on('message', (data) => delays.push(performance.now() - JSON.parse(String(data)).sentAt));
  const play = async (frames: number): Promise<void> => {
    for (let frame = 1, start = performance.now(); frame <= frames; frame++) {
      for (const socket of sockets.slice(0, PLAYERS))
        socket.send(JSON.stringify({ snapshot, sentAt: performance.now() }));
      await sleep(Math.max(1, start + frame * FRAME_MS - performance.now()));
    }
  };
  await play(WARM_UP_FRAMES);
  const before = await relay.usage();
  delays.length = 0;
  await play(MEASURED_FRAMES);
  const processorMs = (await relay.usage()).processorMs - before.processorMs;
  for (const socket of sockets) socket.terminate();
  relay.stop();
  return { p99: percentile(delays, 0.99), processor: (100 * processorMs) / (MEASURED_FRAMES * FRAME_MS) };
}

let measured: Promise<BareRelay> | undefined;

/** The baseline of every room: two snapshots a frame to 32 spectators, which is the traffic of a full room. */
export function bareRelay(): Promise<BareRelay> {
  measured ??= measure();
  return measured;
}
