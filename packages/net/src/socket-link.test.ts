import { once } from 'node:events';
import { createServer } from 'node:http';
import { LIMITS } from '@longbar/match';
import { expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { caller, listening } from './room.fixture';
import { linkOver, MAX_BUFFERED_BYTES } from './socket-link';

test('a reader that has stopped is cut off before its backlog grows large', async () => {
  const server = createServer();
  const accepted = once(new WebSocketServer({ server }), 'connection');
  (await caller({ port: await listening(server) })).socket.pause();
  const [socket] = await accepted;
  const link = linkOver(socket);
  for (let sent = 0; sent < 100 && socket.readyState === socket.OPEN; sent++) {
    expect(socket.bufferedAmount).toBeLessThan(MAX_BUFFERED_BYTES + 2 * LIMITS.messageBytes);
    link.send('x'.repeat(LIMITS.messageBytes));
  }
  expect(socket.readyState).not.toBe(socket.OPEN);
});
