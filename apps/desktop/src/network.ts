import type { Link } from '@longbar/match';
import type { HostedRoom, Net } from './hosting';
import type { Emit, Handlers } from './ipc';
import type { Log } from './log';

type RoomHandlers = 'host' | 'resumeHosting' | 'stopHosting' | 'watchAddresses';

export interface Network extends Pick<Handlers, RoomHandlers | 'dial' | 'send' | 'closeLink' | 'watchRooms'> {
  /** Ends the page's links and watches. A hosted room goes on. */
  forgetPage(): Promise<void>;
  /** Closes the hosted room if the player chose to quit. On a shutdown only saves it, so that nobody forfeits. */
  finish(chosen: boolean): Promise<void>;
}

/** The page's sockets, which live in this process. */
export function openNetwork(emit: Emit, dataFolder: string, log: Log): Network {
  const links = new Map<number, Link>();
  let stopFinding: (() => void) | undefined;
  let loading: Promise<[Net, HostedRoom]> | undefined;

  /** Loads the network code on first use, which keeps it out of the launch. Jobs share one promise, so run in order. */
  function withNet<Value>(job: (net: Net, room: HostedRoom) => Value | Promise<Value>): Promise<Value> {
    loading ??= Promise.all([import('@longbar/net'), import('./hosting')]).then(([net, { HostedRoom }]) => [
      net,
      new HostedRoom(net, dataFolder, emit, log),
    ]);
    return loading.then((loaded) => job(...loaded));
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
    host: (port, options) => withNet((_, room) => room.host(port, options)),
    resumeHosting: (port) => withNet((_, room) => room.resume(port)),
    stopHosting: (mayReopen = false) => withNet((_, room) => room.stop(mayReopen)),
    watchAddresses: (wanted) => withNet((_, room) => room.watchAddresses(wanted)),
    dial: (id, address) => withNet((net) => dial(net, id, address)),
    send: (id, text) => withNet(() => links.get(id)?.send(text)),
    closeLink: (id) => withNet(() => closeLink(id)),
    watchRooms: (wanted) => withNet((net) => watchRooms(net, wanted)),
    forgetPage: async () =>
      loading?.then(([net, room]) => {
        for (const id of links.keys()) closeLink(id);
        watchRooms(net, false);
        room.watchAddresses(false);
      }),
    finish: async (chosen) => loading?.then(([, room]) => (chosen ? room.stop(true) : room.flush())),
  };
}
