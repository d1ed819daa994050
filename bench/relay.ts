import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { advance, snapshotOf } from '@longbar/engine';
import { type ClientMessage, DEFAULT_OPTIONS, type HostMessage, type Pair, PROTOCOL, RoomClient } from '@longbar/match';
import { dial } from '@longbar/net';
import { WebSocket } from 'ws';
import { bareRelay } from './bare-relay';
import { RoomProcess } from './room-process';
import { FRAME_MS, type Row, ratioRow } from './rows';

/** Warm-up and measurement together stay under the 30 seconds after which the room drops a stalled spectator. */
const WARM_UP_FRAMES = 360;
const MEASURED_FRAMES = 900;
const SPECTATORS = 32;
const TIMEOUT_MS = 20_000;

type Relayed = Extract<HostMessage, { type: 'snapshot' }>;

/** Lighter than a `RoomClient`, since 32 of them share this process and each one's work would delay the next. */
async function spectate(address: string, see: (message: Relayed, bytes: number) => void): Promise<WebSocket> {
  const socket = new WebSocket(`ws://${address}`);
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
  let received = 0;
  socket.on('message', (data: Buffer) => {
    const message: HostMessage = JSON.parse(data.toString());
    if (message.type !== 'snapshot') return;
    see(message, data.length);
    // Between two frames, so that writing it does not hold up the reading of the next spectator.
    if (++received % 10 === 0) setTimeout(send, FRAME_MS / 3, { type: 'ack', received });
  });
  await once(socket, 'open');
  send({ type: 'hello', protocol: PROTOCOL, name: 'Fan' });
  return socket;
}

async function until(players: RoomClient[], done: (player: RoomClient) => boolean): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!players.every(done)) {
    if (performance.now() > deadline) throw new Error('The players of the relay benchmark got no answer');
    for (const player of players) player.tick();
    await sleep(FRAME_MS);
  }
}

/** Plays at the console's rate, and notes when each seat stepped to each frame. */
async function play(players: RoomClient[], frames: number, steppedAt: Pair<number[]>): Promise<void> {
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    for (const player of players) {
      const { own, round } = player.shown ?? {};
      if (!own || !round || !player.isRunning) throw new Error('The game of the relay benchmark has stopped');
      (steppedAt[own.index] ?? [])[own.play.game.frame + 1] = performance.now();
      // A client would skip the frames on which nothing moves. Sending every frame gives the load of level 29.
      advance(own.play, 0);
      player.send({ type: 'snapshot', round: round.id, snapshot: snapshotOf(own.play) });
      player.tick();
    }
    await sleep(Math.max(1, start + frame * FRAME_MS - performance.now()));
  }
}

async function measure(host: RoomProcess, players: RoomClient[], spectators: WebSocket[]): Promise<Row[]> {
  const address = await host.address;
  for (const name of ['Ann', 'Bob']) {
    players.push(new RoomClient({ dial, address, now: () => performance.now(), introduction: { name } }));
  }
  await until(players, ({ status }) => status.kind === 'present');

  const steppedAt: Pair<number[]> = [[], []];
  // From a player's step to its snapshot's arrival, for every snapshot at every spectator that reads.
  const delays: number[] = [];
  let mostBytes = 0;
  function see({ player, snapshot: { frame } }: Relayed, bytes: number): void {
    mostBytes = Math.max(mostBytes, bytes);
    const sentAt = steppedAt[player]?.[frame];
    if (sentAt && frame > WARM_UP_FRAMES) delays.push(performance.now() - sentAt);
  }
  while (spectators.length < SPECTATORS) spectators.push(await spectate(address, see));
  spectators[0]?.pause();
  for (const player of players) player.send({ type: 'ready', ready: true });
  await until(players, ({ isRunning }) => isRunning);

  await play(players, WARM_UP_FRAMES, steppedAt);
  const before = await host.usage();
  await play(players, MEASURED_FRAMES, steppedAt);
  const growth = 100 * ((await host.usage()).liveBytes / before.liveBytes - 1);

  // A snapshot that never came counts as infinitely late.
  const due = MEASURED_FRAMES * players.length * (spectators.length - 1);
  delays.sort((a, b) => a - b);
  const p99Ms = delays[Math.floor(due * 0.99)] ?? Number.POSITIVE_INFINITY;
  return [
    ['A snapshot on the wire', `${mostBytes} bytes`, '', 'at most 500', mostBytes <= 500],
    ratioRow('Relay to 32 spectators, p99', [p99Ms, (await bareRelay()).p99], ' ms', 2, 'for a bare relay'),
    ["The relaying host's memory", `${growth.toFixed(1)}% more`, '', 'flat: under 5% more', growth < 5],
  ];
}

/** Two players and 32 spectators, one of them stalled, in a room that has a process of its own. About 25 seconds. */
export async function measureRelay(): Promise<Row[]> {
  await bareRelay();
  const host = new RoomProcess(DEFAULT_OPTIONS);
  const players: RoomClient[] = [];
  const spectators: WebSocket[] = [];
  try {
    return await measure(host, players, spectators);
  } finally {
    for (const player of players) player.leave();
    for (const spectator of spectators) spectator.terminate();
    host.stop();
  }
}
