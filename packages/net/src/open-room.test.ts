import { once } from 'node:events';
import { Server } from 'node:http';
import { createServer } from 'node:net';
import { LIMITS } from '@longbar/match';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_PENDING_SOCKETS } from './admission';
import { openRoom } from './open-room';
import { caller, eventually, listening, member, rawSocket, TERMS, testRoom } from './room.fixture';

/** A stopped clock, so that no timeout passes however slow the machine is. */
const stoppedClock = () => 0;
const many = (count, make) => Promise.all(Array.from({ length: count }, make));

test('a port in use is refused with Node’s own error', async () => {
  await expect(openRoom({ ...TERMS, port: await listening(createServer()) })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
});

test('a port on which another program answers is in use, even where the system would share it', async () => {
  const port = await listening(createServer());
  const { listen } = Server.prototype;
  const sharing = vi.spyOn(Server.prototype, 'listen').mockImplementation(function () {
    return listen.call(this, 0, '127.0.0.1');
  });
  onTestFinished(() => sharing.mockRestore());
  await expect(testRoom({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

test('on loopback only, the room listens on 127.0.0.1 whatever it is asked', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  onTestFinished(() => listen.mockRestore());
  await testRoom({ host: '::1' });
  expect(listen.mock.contexts[0].address().address).toBe('127.0.0.1');
});

test('closing tells the members, waits for no idle or deaf peer, and frees the port', async () => {
  const room = await testRoom();
  const [ann, deaf] = await many(2, () => member(room));
  deaf.socket.pause();
  await rawSocket(room);
  const closing = Promise.all([room.close(), room.close()]).then(() => 'closed');
  // Left to `ws`, a peer that never answers would delay the close for 30 seconds.
  expect(await Promise.race([closing, new Promise((resolve) => setTimeout(resolve, 20_000).unref())])).toBe('closed');
  expect(await ann.ended).toBe('closed');
  await testRoom({ port: room.port });
});

describe('a page', () => {
  test('from the room’s own origin may connect, under a name of its machine', async () => {
    const guest = await member(await testRoom(), {
      origin: 'http://localhost:7777',
      headers: { host: 'LocalHost:7777' },
    });
    expect(guest.got('welcome')).toBeDefined();
  });

  test.each(['http://other.test', 'http://127.0.0.1:1', 'http://127.0.0.1', 'null', 'file://'])(
    'from %s may not',
    async (origin) => {
      await expect(caller(await testRoom(), { origin })).rejects.toThrow('403');
    },
  );
});

describe('the limits', () => {
  test('allow a message of 1 MiB and refuse one byte more, leaving the others alone', async () => {
    const room = await testRoom({}, stoppedClock);
    const ann = await member(room);
    const bob = await member(room);
    const ready = JSON.stringify({ type: 'ready', ready: true });
    bob.socket.send(ready.padEnd(LIMITS.messageBytes));
    await eventually(() => expect(ann.got('room').room.members[1].ready).toBe(true));
    bob.socket.send(ready.padEnd(LIMITS.messageBytes + 1));
    expect(await bob.ended).toBe('too-large');
    await eventually(() => expect(ann.got('room').room.members).toHaveLength(1));
  });

  test('refuse a binary frame, even one that holds a good message', async () => {
    const ann = await member(await testRoom());
    ann.socket.send(Buffer.from('{"type":"ready","ready":true}'));
    expect(await ann.ended).toBe('malformed');
  });

  test('refuse a flood', async () => {
    const ann = await member(await testRoom({}, stoppedClock));
    for (let count = 0; count < 1000; count++) ann.say({ type: 'ack', received: 0 });
    expect(await ann.ended).toBe('too-fast');
  });

  test('keep 64 connections at most, and still let a newcomer in', async () => {
    const room = await testRoom({}, stoppedClock);
    const first = await caller(room);
    await many(LIMITS.connections - 1, () => caller(room));
    expect((await member(room)).got('welcome')).toBeDefined();
    expect(await first.ended).toBe('full');
  });

  test('let idle TCP sockets neither lock anyone out nor stay', async () => {
    const room = await testRoom({}, stoppedClock);
    const ann = await member(room);
    const idle = [];
    while (idle.length < MAX_PENDING_SOCKETS + 20) idle.push((await rawSocket(room)).resume());
    idle.at(-1).write('GET / HTTP/1.1\r\n');
    expect((await member(room)).got('welcome')).toBeDefined();
    await eventually(() => expect(idle.slice(0, 20).every(({ closed }) => closed)).toBe(true));
    await eventually(() => expect(idle.every(({ closed }) => closed)).toBe(true));
    expect(ann.socket.readyState).toBe(ann.socket.OPEN);
  });
});

describe('the room outlasts', () => {
  async function expectToOutlast(arbitrary, attempt) {
    const room = await testRoom({}, stoppedClock);
    const ann = await member(room);
    await fc.assert(
      fc.asyncProperty(arbitrary, (value) => attempt(room, value)),
      { numRuns: 30 },
    );
    expect((await member(room)).got('welcome').room.host).toBe(ann.got('welcome').id);
  }

  test('random bytes in place of a request or a frame, and links that are reset', async () => {
    await expectToOutlast(fc.uint8Array({ maxLength: 300 }), async (room, bytes) => {
      const raw = (await rawSocket(room)).resume();
      const framed = await caller(room);
      framed.socket._socket.end(bytes);
      (await caller(room)).socket._socket.resetAndDestroy();
      await Promise.all([once(raw.end(bytes), 'close').catch(() => {}), framed.ended]);
    });
  });

  test('random text and JSON, before and after a hello, each of which is refused', async () => {
    const type = fc.constantFrom('hello', 'snapshot', 'finish', 'options', '__proto__');
    const shaped = fc.record({ type, round: fc.nat(3), snapshot: fc.jsonValue(), options: fc.jsonValue() });
    const deep = fc.constant('['.repeat(100_000) + ']'.repeat(100_000));
    const texts = fc.oneof(
      fc.string(),
      fc.json(),
      deep,
      shaped.map((value) => JSON.stringify(value)),
    );
    await expectToOutlast(texts, async (room, text) => {
      for (const visitor of [await caller(room), await member(room)]) {
        visitor.socket.send(text);
        expect(await visitor.ended).toBe('malformed');
      }
    });
  });
});
