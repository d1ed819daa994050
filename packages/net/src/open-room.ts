import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { cleanName, KEEPER_TICK, noticeOf, RoomKeeper, type RoomTerms, WAITS } from '@longbar/match';
import { WebSocketServer } from 'ws';
import { announce } from './announce';
import { gameFiles } from './game-files';
import { GuestSocket, handOver, isOwnOrigin } from './guest-socket';
import { isLoopbackOnly, LOOPBACK } from './loopback';
import { Porch } from './porch';
import { SOCKET_OPTIONS } from './socket-link';

export interface OpenRoom {
  port: number;
  /** Tells everyone that the room is closed, and frees the port. It takes a second at the most. */
  close(): Promise<void>;
}

/**
 * Puts a room on a port, of every address of the machine unless `host` names one.
 * It rejects with Node's own error, whose `code` says why.
 */
export async function openRoom(
  { port, host, gameFolder, ...terms }: RoomTerms & { port: number; host?: string; gameFolder: string },
  now: () => number = () => performance.now(),
): Promise<OpenRoom> {
  const keeper = new RoomKeeper(terms, { now, random: Math.random, secret: randomUUID });
  const porch = new Porch();
  const server = createRoomServer(keeper, porch, gameFolder);
  await once(server.listen(port, isLoopbackOnly() ? LOOPBACK : host), 'listening');
  // From here on, an error is about one connection that could not be accepted.
  server.on('error', () => {});

  const bound = server.address() as AddressInfo;
  const ticking = setInterval(() => keeper.tick(), KEEPER_TICK);
  const machine = cleanName(hostname().replace(/\..*/, ''));
  const withdraw = announce(bound, () => noticeOf(keeper.room, machine));

  async function close(): Promise<void> {
    clearInterval(ticking);
    const freed = new Promise((resolve) => server.close(resolve));
    keeper.close();
    porch.clear();
    await Promise.all([freed, withdraw()]);
  }

  let closing: Promise<void> | undefined;
  return { port: bound.port, close: () => (closing ??= close()) };
}

function createRoomServer(keeper: RoomKeeper, porch: Porch, gameFolder: string): Server {
  const serveFile = gameFiles(gameFolder);
  const timeouts = { headersTimeout: WAITS.hello, requestTimeout: WAITS.hello, connectionsCheckingInterval: 500 };
  const server = createServer(timeouts, (request, response) => {
    if (keeper.room.browsers) serveFile(request, response);
    else response.writeHead(403, { 'Content-Length': 0 }).end();
  });
  // For a download that has stopped moving.
  server.timeout = WAITS.forfeit;
  server.on('connection', (socket) => porch.enter(socket));

  const sockets = new WebSocketServer({
    ...SOCKET_OPTIONS,
    noServer: true,
    clientTracking: false,
    WebSocket: GuestSocket,
    verifyClient: ({ req }, answer) => answer(isOwnOrigin(req), 403),
  });
  server.on('upgrade', (request, connection, head) => {
    sockets.handleUpgrade(request, connection, head, (socket) => {
      porch.leave(request.socket);
      handOver(socket, request, keeper);
    });
  });
  return server;
}
