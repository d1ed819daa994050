import dns from 'node:dns';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { LIMITS, RoomClient } from '@longbar/match';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { TestRoom } from '../../match/src/room.fixture';
import { dial, faultOf } from './dial';
import { eventually, listening, testRoom } from './room.fixture';

function outcomeOf(address) {
  return new Promise((resolve) => {
    const link = dial(address, { opened: () => resolve('opened'), received: () => {}, closed: resolve });
    onTestFinished(link.close);
  });
}

/** A WebSocket server that is not a room. */
async function impostor(greet) {
  const server = createHttpServer();
  new WebSocketServer({ server }).on('connection', (socket) => greet(socket.on('error', () => {})));
  return `127.0.0.1:${await listening(server)}`;
}

function farewellFrom(address) {
  const client = new RoomClient({ dial, address, now: () => 0, introduction: { name: 'Bob' } });
  return new Promise((resolve) => client.subscribe(() => client.status.cause && resolve(client.status.cause.reason)));
}

test('a room is reached as its address was typed, and localhost needs no look-up', async () => {
  const { port } = await testRoom();
  const lookup = vi.spyOn(dns, 'lookup');
  onTestFinished(() => lookup.mockRestore());
  for (const typed of [` http://127.0.0.1:${port}/ `, `LOCALHOST:${port}`])
    expect(await outcomeOf(typed)).toBe('opened');
  expect(lookup).not.toHaveBeenCalled();
});

test('a closed port, a bad address and another program are told apart', async () => {
  const closed = await testRoom();
  await closed.close();
  expect(await outcomeOf(`127.0.0.1:${closed.port}`)).toBe('nothing-listening');
  expect(await outcomeOf('192.168.1')).toBe('bad-address');
  const others = [
    createHttpServer((_, response) => response.end('<html>')),
    createServer((socket) => socket.end('SSH-2.0\r\n')),
    createServer((socket) => socket.destroy()),
  ];
  for (const server of others) expect(await outcomeOf(`127.0.0.1:${await listening(server)}`)).toBe('not-longbar');
});

test.each([
  ['ENOTFOUND', 'getaddrinfo', 'linux', 'unknown-name'],
  ['EAI_AGAIN', 'getaddrinfo', 'linux', 'unknown-name'],
  ['EHOSTUNREACH', 'connect', 'darwin', 'no-permission'],
  ['EHOSTUNREACH', 'connect', 'linux', 'no-answer'],
  ['ENETUNREACH', 'connect', 'darwin', 'no-answer'],
  ['ETIMEDOUT', 'connect', 'win32', 'no-answer'],
  ['EACCES', 'connect', 'win32', 'no-permission'],
])('%s from %s on %s means %s', (code, syscall, system, fault) => {
  expect(faultOf({ code, syscall }, system)).toBe(fault);
});

test('of a name’s several addresses, the one that answered says the most', () => {
  expect(faultOf(new AggregateError([{ code: 'ENETUNREACH' }, { code: 'ECONNREFUSED' }]), 'linux')).toBe(
    'nothing-listening',
  );
});

test('a link that is closed at once says nothing more', async () => {
  const { port } = await testRoom();
  const listener = { opened: vi.fn(), received: vi.fn(), closed: vi.fn() };
  for (const address of ['', `127.0.0.1:${port}`]) dial(address, listener).close();
  expect(await outcomeOf(`127.0.0.1:${port}`)).toBe('opened');
  expect(Object.values(listener).flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a message of over 4 MiB is not taken from a room either', async () => {
  const address = await impostor((socket) => socket.send('x'.repeat(LIMITS.recordingBytes + 1)));
  const listener = { opened: vi.fn(), received: vi.fn(), closed: vi.fn() };
  dial(address, listener);
  await eventually(() => expect(listener.closed.mock.calls).toEqual([['dropped']]));
  expect(listener.received).not.toHaveBeenCalled();
});

test('random bytes in place of a handshake or a frame end a join plainly', async () => {
  let junk = '';
  const beforeHandshake = `127.0.0.1:${await listening(createServer((socket) => socket.end(junk)))}`;
  const afterHandshake = await impostor((socket) => socket._socket.end(junk));
  const property = fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), async (bytes) => {
    junk = bytes;
    expect(await Promise.all([beforeHandshake, afterHandshake].map(farewellFrom))).toEqual([
      'not-longbar',
      'not-longbar',
    ]);
  });
  await fc.assert(property, { numRuns: 50 });
});

test('random JSON and binary frames after a welcome end the visit as garbled', async () => {
  const [welcome] = new TestRoom().join('Bob').got('welcome');
  const shaped = fc.record({ type: fc.constantFrom('room', 'snapshot', 'recording', 'welcome'), room: fc.jsonValue() });
  const junk = fc.oneof(
    fc.json(),
    fc.string(),
    fc.uint8Array(),
    shaped.map((value) => JSON.stringify(value)),
  );
  let frames = [];
  const address = await impostor((socket) => frames.map((frame) => socket.send(frame)));
  const property = fc.asyncProperty(junk, async (frame) => {
    frames = [JSON.stringify(welcome), frame];
    expect(await farewellFrom(address)).toBe('garbled');
  });
  await fc.assert(property, { numRuns: 80 });
});
