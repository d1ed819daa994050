import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { announcementOf, cleanName, RoomServer, type RoomTerms, SERVER_TICK } from '@longbar/match';
import { createHttpServer, PendingSockets } from './admission';
import { announce } from './announce';
import { isLoopbackOnly, LOOPBACK } from './loopback';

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
  const roomServer = new RoomServer(terms, { now, random: Math.random, secret: randomUUID });
  const pending = new PendingSockets();
  const server = createHttpServer(roomServer, pending, gameFolder);
  await once(server.listen(port, isLoopbackOnly() ? LOOPBACK : host), 'listening');
  // From here on, an error is about one connection that could not be accepted.
  server.on('error', () => {});

  const bound = server.address() as AddressInfo;
  const ticking = setInterval(() => roomServer.tick(), SERVER_TICK);
  const machine = cleanName(hostname().replace(/\..*/, ''));
  const stopAnnouncing = announce(bound, () => announcementOf(roomServer.room, machine));

  async function close(): Promise<void> {
    clearInterval(ticking);
    const freed = new Promise((resolve) => server.close(resolve));
    roomServer.close();
    pending.destroyAll();
    await Promise.all([freed, stopAnnouncing()]);
  }

  let closing: Promise<void> | undefined;
  return { port: bound.port, close: () => (closing ??= close()) };
}
