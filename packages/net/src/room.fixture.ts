import { once } from 'node:events';
import { connect } from 'node:net';
import { PROTOCOL } from '@longbar/match';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { QUICK } from '../../match/src/stacker.fixture';
import { openRoom } from './open-room';

export const TERMS = { options: QUICK, key: null, pin: null, port: 0, gameFolder: 'no-such-folder' };

/** Waits for as long as a loaded machine may need. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export async function testRoom(terms, now) {
  const room = await openRoom({ ...TERMS, ...terms }, now);
  onTestFinished(room.close);
  return room;
}

/** Puts a server on a free loopback port until the test ends. */
export async function listening(server, host = '127.0.0.1', whenFinished = onTestFinished) {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  whenFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, host), 'listening');
  return server.address().port;
}

export async function rawSocket({ port }) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  return socket;
}

/** A WebSocket that keeps what it is sent. */
export async function caller({ port }, options) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, options);
  onTestFinished(() => socket.terminate());
  const inbox = [];
  socket.on('message', (data) => inbox.push(JSON.parse(data))).on('error', () => {});
  const got = (type) => inbox.findLast((message) => message.type === type);
  /** The reason for the refusal, once the socket has closed. */
  const ended = new Promise((resolve) => socket.on('close', () => resolve(got('refused')?.reason)));
  await once(socket, 'open');
  return { socket, got, ended, say: (message) => socket.send(JSON.stringify(message)) };
}

export async function member(room, options) {
  const visitor = await caller(room, options);
  visitor.say({ type: 'hello', protocol: PROTOCOL, name: 'Ann' });
  await eventually(() => (visitor.got('welcome') ?? visitor.got('refused')).type);
  return visitor;
}
