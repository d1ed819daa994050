import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect } from 'node:net';
import { hostname } from 'node:os';
import {
  announcementOf,
  cleanName,
  RoomServer,
  type RoomTerms,
  type SavedRoom,
  SERVER_TICK,
  withoutSleep,
} from '@longbar/match';
import { POLL_INTERVAL, reachableAt } from './adapters';
import { formatAddress } from './address';
import { createHttpServer, PendingSockets, serveRoom } from './admission';
import { announce } from './announce';
import { isLoopbackOnly, LOOPBACK } from './loopback';
import type { ReverseProxy } from './proxy';
import type { FileKind, RoomFiles } from './room-files';

interface Place {
  port: number;
  host?: string;
  proxy?: ReverseProxy;
  gameFolder: string;
  roster?: readonly string[];
  /** Closing the room closes them. */
  files?: RoomFiles;
}

export interface OpenRoom {
  port: number;
  /**
   * Reports the room's addresses, with the port and the likeliest first, at once and on each change, until the returned
   * function is called. The list is empty while the machine is on no network.
   */
  watchAddresses(listener: (addresses: string[]) => void): () => void;
  /**
   * Tells everyone that the room is closed, and frees the port, within a second.
   * A room that `mayReopen` keeps its state file, and its members wait for it; otherwise that file is removed.
   * Gives the kinds of file that could not be saved.
   */
  close(mayReopen?: boolean): Promise<FileKind[]>;
}

/** A closed port on loopback refuses at once, unless a firewall drops the connection. */
const PROBE_TIMEOUT = 500;

/**
 * Windows and macOS let a server on all addresses share its port with another program's on 127.0.0.1, and the host,
 * who dials 127.0.0.1, would then reach that program.
 */
async function refuseIfAnswered(port: number): Promise<void> {
  const probe = connect({ host: LOOPBACK, port, signal: AbortSignal.timeout(PROBE_TIMEOUT) });
  const answered = await once(probe, 'connect').catch(() => null);
  probe.destroy();
  if (answered)
    throw Object.assign(new Error(`Another program answers on ${LOOPBACK}:${port}`), { code: 'EADDRINUSE' });
}

function watchAddresses({ address, port }: AddressInfo, listener: (addresses: string[]) => void): () => void {
  let reported: string | undefined;
  function check(): void {
    const addresses = reachableAt(address).map((host) => formatAddress({ host, port }));
    if (addresses.join() === reported) return;
    reported = addresses.join();
    listener(addresses);
  }
  const timer = setInterval(check, POLL_INTERVAL).unref();
  check();
  return () => clearInterval(timer);
}

/**
 * Puts a room on a port, of every address of the machine unless `host` names one.
 * Rejects with an error that has Node's `code` for the cause.
 */
export async function openRoom(
  { port, host, proxy, gameFolder, roster, files, ...terms }: (RoomTerms | { saved: SavedRoom }) & Place,
  now: () => number = withoutSleep(() => performance.now()),
): Promise<OpenRoom> {
  const pending = new PendingSockets();
  const server = createHttpServer(pending);
  const address = isLoopbackOnly() ? LOOPBACK : host;
  if (port !== 0 && [undefined, '::', '0.0.0.0', LOOPBACK].includes(address)) await refuseIfAnswered(port);
  await once(server.listen(port, address), 'listening');
  // From here on, an error is about one connection that could not be accepted.
  server.on('error', () => {});
  // A room writes its files at once, so it must not exist before it has its port.
  const date = (): string => new Date().toISOString();
  const surroundings = { now, date, random: Math.random, secret: randomUUID };
  const roomServer = new RoomServer({ ...terms, publicUrl: proxy?.url }, surroundings, files);
  if (roster) roomServer.list(roster);
  serveRoom(server, roomServer, pending, { gameFolder, host, proxy });

  const bound = server.address() as AddressInfo;
  const ticking = setInterval(() => roomServer.tick(), SERVER_TICK);
  const stopInviting = watchAddresses(bound, (addresses) => roomServer.invite(addresses));
  const machine = cleanName(hostname().replace(/\..*/, ''));
  const stopAnnouncing = announce(bound, () => announcementOf(roomServer.room, machine));

  async function close(mayReopen: boolean): Promise<FileKind[]> {
    clearInterval(ticking);
    stopInviting();
    const freed = new Promise((resolve) => server.close(resolve));
    roomServer.close(mayReopen);
    if (!mayReopen) files?.removeRoom();
    pending.destroyAll();
    const [unsaved = []] = await Promise.all([files?.close(), freed, stopAnnouncing()]);
    return unsaved;
  }

  let closing: Promise<FileKind[]> | undefined;
  return {
    port: bound.port,
    watchAddresses: (listener) => watchAddresses(bound, listener),
    close: (mayReopen = false) => (closing ??= close(mayReopen)),
  };
}
