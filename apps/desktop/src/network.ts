import type { Link, Options } from '@longbar/match';
import type { Hosting } from '@longbar/platform';
import type { Orders, Questions, Tell } from './contract';
import type { Log } from './log';

type Net = typeof import('@longbar/net');

export interface Network
  extends Pick<Questions & Orders, 'host' | 'stopHosting' | 'dial' | 'send' | 'hangUp' | 'findRooms'> {
  /** Ends all that the page had open. */
  closeAll(): Promise<void>;
}

const HOSTING_FAULTS: Readonly<Record<string, 'port-in-use' | 'port-forbidden'>> = {
  EADDRINUSE: 'port-in-use',
  EACCES: 'port-forbidden',
};

/** The page's sockets, which live in this process. */
export function openNetwork(tell: Tell, gameFolder: string, log: Log): Network {
  const links = new Map<number, Link>();
  let room: Awaited<ReturnType<Net['openRoom']>> | null = null;
  let stopFinding: (() => void) | null = null;
  let roomChanges: Promise<unknown> = Promise.resolve();
  let loading: Promise<Net> | null = null;

  /** A solo player never pays for the network code. Calls keep their order, as all wait on one promise. */
  function withNet<Value>(job: (net: Net) => Value | Promise<Value>): Promise<Value> {
    loading ??= import('@longbar/net');
    return loading.then(job);
  }

  /** Closes the room, if there is one, and then does the job. One at a time, so that a port is free for the next. */
  function afterClosingRoom<Value>(job: (net: Net) => Value | Promise<Value>): Promise<Value> {
    const done = roomChanges.then(async () => {
      const old = room;
      room = null;
      await old?.close();
      return withNet(job);
    });
    roomChanges = done.catch(() => {});
    return done;
  }

  async function host(net: Net, port: number, options: Options): Promise<Hosting> {
    const key = crypto.randomUUID();
    try {
      room = await net.openRoom({ options, key, pin: null, port, gameFolder });
      const opened = room.port;
      const addresses = net.lanAddresses().map((address) => net.formatAddress({ host: address, port: opened }));
      return { ok: true, port: opened, addresses, key };
    } catch (error) {
      log.write(`Could not host on port ${port}: ${error}`);
      return { ok: false, fault: HOSTING_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'other' };
    }
  }

  function hangUp(id: number): void {
    links.get(id)?.close();
    links.delete(id);
  }

  function dial(net: Net, id: number, address: string): void {
    hangUp(id);
    const link = net.dial(address, {
      opened: () => tell('opened', id),
      received: (text) => tell('received', id, text),
      closed: (fault) => {
        links.delete(id);
        tell('closed', id, fault);
      },
    });
    links.set(id, link);
  }

  function findRooms(net: Net, wanted: boolean): void {
    stopFinding?.();
    stopFinding = wanted ? net.findRooms((rooms) => tell('rooms', rooms)) : null;
  }

  return {
    host: (port, options) => withNet(() => afterClosingRoom((net) => host(net, port, options))),
    stopHosting: () => withNet(() => afterClosingRoom(() => {})),
    dial: (id, address) => withNet((net) => dial(net, id, address)),
    send: (id, text) => withNet(() => links.get(id)?.send(text)),
    hangUp: (id) => withNet(() => hangUp(id)),
    findRooms: (wanted) => withNet((net) => findRooms(net, wanted)),
    async closeAll() {
      if (!loading) return;
      await withNet((net) => {
        for (const id of links.keys()) hangUp(id);
        findRooms(net, false);
        return afterClosingRoom(() => {});
      });
    },
  };
}
