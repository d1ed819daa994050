// A protocol-1 client, written from docs/protocol.md. It uses none of the project's schemas.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createBot } from '@longbar/bot';
import { advance, Button, receiveAttack, recordingOf, resultOf, snapshotOf, startPlay } from '@longbar/engine';
import { openRoom } from '@longbar/net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';

const SETUP = {
  rules: {
    width: 6,
    height: 14,
    goal: 25,
    levelUp: 'cartridge',
    topSpeedLevel: 29,
    rotation: 'nes',
    topOut: 'landing',
    ghost: false,
    hold: false,
    hardDrop: true,
    linePoints: 'by-level',
    colours: 'by-level',
  },
  region: 'ntsc',
  mode: 'A',
  level: 5,
  height: 0,
  seed: '6D1E86',
};
const OPTIONS = { ...SETUP, firstTo: 1, attacks: true, pausing: true, handicap: null };
const SNAPSHOT_FIELDS = 'frame score lines level ending field piece next hold step sent pending fourLines drought';
/** Release 1 hangs up on a message of any other type. */
const ROOM_MESSAGES = ['welcome', 'room', 'snapshot', 'recording', 'ack', 'refused'];

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

class OldClient {
  heard = [];
  received = 0;
  sent = 0;
  acknowledged = 0;
  rowsTaken = 0;

  constructor(port, hello) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/`);
    this.socket.on('open', () => this.send({ type: 'hello', protocol: 1, ...hello }));
    this.socket.on('message', (data) => this.hear(JSON.parse(data)));
    const heartbeat = setInterval(() => this.room && this.send({ type: 'ack', received: this.received }), 1000);
    this.socket.on('close', () => clearInterval(heartbeat));
    onTestFinished(() => this.socket.terminate());
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  all(type) {
    return this.heard.filter((message) => message.type === type);
  }

  hear(message) {
    this.heard.push(message);
    if (message.type === 'welcome') Object.assign(this, { id: message.id, token: message.token });
    if (message.type === 'welcome' || message.type === 'room') this.room = message.room;
    if (message.type === 'ack') this.acknowledged = message.received;
    if (message.type !== 'snapshot') return;
    if (++this.received % 10 === 0) this.send({ type: 'ack', received: this.received });
    if (this.play && !this.finished && message.snapshot.sent > this.rowsTaken) {
      receiveAttack(this.play, message.snapshot.sent - this.rowsTaken);
      this.rowsTaken = message.snapshot.sent;
    }
  }

  /** Plays the next game, six frames to a snapshot. While `buttonsFor` gives `null`, the game stands still. */
  playBy(buttonsFor) {
    const timer = setInterval(() => {
      const { kind, round } = this.room.phase;
      if (this.finished || !['playing', 'checking'].includes(kind)) return;
      this.play ??= startPlay(round.players.find(({ id }) => id === this.id).setup);
      if (kind === 'playing' && this.sent - this.acknowledged >= 30) return;
      for (let frame = 0; frame < 6 && kind === 'playing' && !resultOf(this.play.game).ending; frame++) {
        const buttons = buttonsFor(this.play.game);
        if (buttons === null) return;
        advance(this.play, buttons);
      }
      const whole = snapshotOf(this.play);
      const snapshot = Object.fromEntries(SNAPSHOT_FIELDS.split(' ').map((field) => [field, whole[field]]));
      this.finished = kind === 'checking' || snapshot.ending !== null;
      const { inputs, attacks } = recordingOf(this.play);
      if (this.finished) this.send({ type: 'finish', round: round.id, snapshot, recording: { inputs, attacks } });
      else this.send({ type: 'snapshot', round: round.id, snapshot });
      this.sent += 1;
    }, 10);
    onTestFinished(() => clearInterval(timer));
    this.send({ type: 'ready', ready: true, options: OPTIONS });
  }
}

async function open(pin = null) {
  const gameFolder = fileURLToPath(new URL('../apps/game/src/storage/released/1.0.0/data-folder', import.meta.url));
  const room = await openRoom({ port: 0, host: '127.0.0.1', gameFolder, options: OPTIONS, key: null, pin });
  onTestFinished(() => room.close());
  return async (hello) => {
    const client = new OldClient(room.port, hello);
    await once(client.socket, 'message');
    return client;
  };
}

test('protocol-1 clients play a game with attacks to its verdict, and a third watches', async () => {
  const join = await open();
  const [ann, bob, cat] = [await join({ name: 'Ann' }), await join({ name: 'Bob' }), await join({ name: 'Cat' })];
  const member = ({ id }, name) => ({ id, name, connected: true, ready: false, cpu: false });
  expect(cat.room).toMatchObject({
    host: ann.id,
    owned: false,
    options: OPTIONS,
    locked: false,
    browsers: true,
    members: [member(ann, 'Ann'), member(bob, 'Bob'), member(cat, 'Cat')],
    seats: [ann.id, bob.id],
    queue: [],
    wins: [0, 0],
    standings: [],
    phase: { kind: 'lobby', aborted: false },
  });

  const bot = createBot(4);
  ann.playBy((game) => bot.buttons(game));
  bob.playBy((game) => (bob.rowsTaken === 0 ? null : (game.frame % 2) * Button.hardDrop));
  for (const client of [ann, bob, cat]) await eventually(() => client.room.phase.kind).toBe('result');

  const results = [ann, bob].map(({ play }) => resultOf(play.game));
  const round = {
    id: ann.room.phase.round.id,
    players: [
      { id: ann.id, name: 'Ann', setup: SETUP },
      { id: bob.id, name: 'Bob', setup: SETUP },
    ],
    attacks: true,
    firstTo: 1,
  };
  for (const client of [ann, bob, cat]) {
    const phases = client.all('room').map(({ room }) => room.phase);
    expect([...new Set(phases.map(({ kind }) => kind))].slice(-4)).toEqual([
      'countdown',
      'playing',
      'checking',
      'result',
    ]);
    expect(phases.find(({ kind }) => kind === 'countdown')).toMatchObject({ round, count: 3 });
    expect(phases.find(({ kind }) => kind === 'playing')).toMatchObject({
      round,
      pause: null,
      pausesLeft: [expect.any(Number), expect.any(Number)],
    });
    expect(client.room).toMatchObject({
      standings: [
        { name: 'Ann', wins: 1, losses: 0 },
        { name: 'Bob', wins: 0, losses: 1 },
      ],
      phase: { round, verdict: { winner: 0, reason: 'survived', results, bonus: 0, wins: [1, 0], seriesOver: true } },
    });
    expect(client.all('recording').toSorted((a, b) => a.seat - b.seat)).toMatchObject(
      [ann, bob].map(({ play }, seat) => ({ round: round.id, seat, recording: recordingOf(play) })),
    );
    expect(client.heard.filter(({ type }) => !ROOM_MESSAGES.includes(type))).toEqual([]);
    for (const message of client.all('snapshot')) {
      expect(message.round).toBe(round.id);
      expect(Object.keys(message.snapshot)).toEqual(expect.arrayContaining(SNAPSHOT_FIELDS.split(' ')));
    }
  }
  const seatsSeenBy = (client) => [...new Set(client.all('snapshot').map(({ seat }) => seat))].sort();
  expect([ann, bob, cat].map(seatsSeenBy)).toEqual([[1], [0], [0, 1]]);
});

test('a protocol-1 client is refused, comes back, queues, hosts and leaves as the protocol says', async () => {
  const join = await open('4821');
  expect((await join({ protocol: 0 })).heard).toMatchObject([{ type: 'refused', reason: 'version', protocol: 1 }]);
  expect((await join({ name: 'Eve' })).heard).toMatchObject([{ type: 'refused', reason: 'pin-needed' }]);
  const first = await join({ name: 'Ann', pin: '4821' });
  const ann = await join({ name: 'Ann', token: first.token });
  expect(ann.id).toBe(first.id);
  await eventually(() => first.heard.at(-1)).toMatchObject({ type: 'refused', reason: 'replaced' });

  ann.send({ type: 'pin', pin: null });
  ann.send({ type: 'browsers', allowed: false });
  ann.send({ type: 'options', options: { ...OPTIONS, firstTo: 3 } });
  await eventually(() => ann.room).toMatchObject({ locked: false, browsers: false, options: { firstTo: 3 } });

  const [bob, cat] = [await join({ name: 'Bob' }), await join({ name: 'Cat' })];
  cat.send({ type: 'seat', wanted: true });
  await eventually(() => ann.room).toMatchObject({ seats: [ann.id, bob.id], queue: [cat.id] });
  ann.send({ type: 'remove', member: bob.id });
  await eventually(() => bob.heard.at(-1)).toMatchObject({ type: 'refused', reason: 'removed' });
  await eventually(() => ann.room).toMatchObject({ seats: [ann.id, cat.id], queue: [] });
  ann.send({ type: 'leave' });
  await eventually(() => cat.room).toMatchObject({ host: cat.id, members: [{ name: 'Cat' }] });
});
