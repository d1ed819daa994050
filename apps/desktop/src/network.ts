import type { Link, Options } from '@longbar/match';
import type { OpenRoom } from '@longbar/net';
import type { Hosting } from '@longbar/platform';
import PQueue from 'p-queue';
import type { Emit, Handlers } from './ipc';
import type { Log } from './log';

type Net = typeof import('@longbar/net');

export interface Network
  extends Pick<Handlers, 'host' | 'stopHosting' | 'dial' | 'send' | 'closeLink' | 'watchRooms' | 'watchAddresses'> {
  /** Ends all that the page had open. */
  closeAll(): Promise<void>;
}

const HOSTING_FAULTS: Readonly<Record<string, 'port-in-use' | 'port-forbidden'>> = {
  EADDRINUSE: 'port-in-use',
  EACCES: 'port-forbidden',
};

/** The page's sockets, which live in this process. */
export function openNetwork(emit: Emit, gameFolder: string, log: Log): Network {
  const links = new Map<number, Link>();
  // One at a time, so that a room has freed its port before the next one opens.
  const roomChanges = new PQueue({ concurrency: 1 });
  let room: OpenRoom | undefined;
  let stopFinding: (() => void) | undefined;
  let addressesWanted = false;
  let stopWatchingAddresses: (() => void) | undefined;
  let loading: Promise<Net> | undefined;

  /** Loads the network code on first use, which keeps it out of the launch. All wait on one promise, so order holds. */
  function withNet<Value>(job: (net: Net) => Value | Promise<Value>): Promise<Value> {
    loading ??= import('@longbar/net');
    return loading.then(job);
  }

  function watchAddresses(wanted: boolean): void {
    addressesWanted = wanted;
    stopWatchingAddresses?.();
    stopWatchingAddresses = wanted ? room?.watchAddresses((addresses) => emit('addresses', addresses)) : undefined;
  }

  async function closeRoom(): Promise<void> {
    stopWatchingAddresses?.();
    const closing = room?.close();
    room = undefined;
    await closing;
  }

  async function host(net: Net, port: number, options: Options): Promise<Hosting> {
    const key = crypto.randomUUID();
    try {
      await closeRoom();
      room = await net.openRoom({ options, key, pin: null, port, gameFolder });
      watchAddresses(addressesWanted);
      const opened = room.port;
      const addresses = net.lanAddresses().map((address) => net.formatAddress({ host: address, port: opened }));
      return { ok: true, port: opened, addresses, key };
    } catch (error) {
      log.write(`Could not host on port ${port}: ${error}`);
      return { ok: false, fault: HOSTING_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'other' };
    }
  }

  function closeLink(id: number): void {
    links.get(id)?.close();
    links.delete(id);
  }

  function dial(net: Net, id: number, address: string): void {
    closeLink(id);
    const link = net.dial(address, {
      opened: () => emit('opened', id),
      received: (text) => emit('received', id, text),
      closed: (fault) => {
        links.delete(id);
        emit('closed', id, fault);
      },
    });
    links.set(id, link);
  }

  function watchRooms(net: Net, wanted: boolean): void {
    stopFinding?.();
    stopFinding = wanted ? net.findRooms((rooms) => emit('rooms', rooms)) : undefined;
  }

  return {
    host: (port, options) => withNet((net) => roomChanges.add(() => host(net, port, options))),
    stopHosting: () => withNet(() => roomChanges.add(closeRoom)),
    dial: (id, address) => withNet((net) => dial(net, id, address)),
    send: (id, text) => withNet(() => links.get(id)?.send(text)),
    closeLink: (id) => withNet(() => closeLink(id)),
    watchRooms: (wanted) => withNet((net) => watchRooms(net, wanted)),
    watchAddresses: (wanted) => withNet(() => watchAddresses(wanted)),
    closeAll: async () =>
      loading?.then((net) => {
        for (const id of links.keys()) closeLink(id);
        watchRooms(net, false);
        watchAddresses(false);
        return roomChanges.add(closeRoom);
      }),
  };
}
