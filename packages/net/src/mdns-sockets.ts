import type { EventEmitter } from 'node:events';
import type { Bonjour } from 'bonjour-service';
import { usableAdapters } from './adapters';

/** Rooms are `_longbar._tcp` services. */
export const SERVICE = 'longbar';

interface MulticastDns extends EventEmitter {
  query(name: string, type: string, sent: (error?: Error | null) => void): void;
}

/** bonjour-service passes on none of the failures of the multicast-dns inside it. */
function mdnsOf(bonjour: Bonjour): MulticastDns {
  return (bonjour as unknown as { server: { mdns: MulticastDns } }).server.mdns;
}

/** Asks for rooms, and tells whether the system let the query out. A firewall or macOS's privacy setting may not. */
export function canQuery(bonjour: Bonjour): Promise<boolean> {
  return new Promise((resolve) => mdnsOf(bonjour).query(`_${SERVICE}._tcp.local`, 'PTR', (error) => resolve(!error)));
}

/**
 * An mDNS socket on each IPv4 adapter. With one socket, the system would send by its default route alone,
 * which a VPN takes over.
 */
export class MdnsSockets {
  private readonly sockets = new Map<string, { bonjour: Bonjour; working: boolean }>();
  private closed = false;

  constructor(private readonly wants: (address: string) => boolean = () => true) {}

  /** Follows the adapters as they come and go, and gives the sockets that work, by their adapter's address. */
  async refresh(): Promise<Map<string, Bonjour>> {
    const addresses = usableAdapters()
      .filter(({ family, address }) => family === 'IPv4' && this.wants(address))
      .map(({ address }) => address);
    for (const [address, { bonjour, working }] of this.sockets) {
      if (working && addresses.includes(address)) continue;
      this.sockets.delete(address);
      bonjour.destroy();
    }
    for (const address of addresses) await this.open(address);
    return new Map(
      [...this.sockets].flatMap(([address, { bonjour, working }]) => (working ? [[address, bonjour]] : [])),
    );
  }

  /** Withdraws whatever was published, and closes the sockets. */
  async close(): Promise<void> {
    this.closed = true;
    const closings = [...this.sockets.values()].map(
      ({ bonjour }) => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve))),
    );
    this.sockets.clear();
    await Promise.all(closings);
  }

  private async open(address: string): Promise<void> {
    const { default: Library } = await import('bonjour-service');
    if (this.closed || this.sockets.has(address)) return;
    // These options go to multicast-dns. A socket bound to the adapter's own address would hear no multicast.
    const options: object = { interface: address, bind: '0.0.0.0' };
    const socket = { bonjour: new Library(options, () => {}), working: true };
    this.sockets.set(address, socket);
    await new Promise<void>((resolve) => {
      function fail(): void {
        socket.working = false;
        resolve();
      }
      // An error means that port 5353 is taken. A warning is a failed system call, such as joining the multicast
      // group, or else a damaged packet, which is no fault of the socket.
      mdnsOf(socket.bonjour)
        .once('ready', resolve)
        .on('error', fail)
        .on('warning', ({ syscall }: NodeJS.ErrnoException) => syscall && fail());
    });
  }
}
