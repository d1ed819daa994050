import type { EventEmitter } from 'node:events';
import type { Bonjour } from 'bonjour-service';
import { usableAdapters } from './adapters';

/** Rooms are `_longbar._tcp` services. */
export const SERVICE = 'longbar';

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
    // These go through to multicast-dns. A socket bound to the adapter's own address would hear no multicast.
    const options: object = { interface: address, bind: '0.0.0.0' };
    const socket = { bonjour: new Library(options, () => {}), working: true };
    this.sockets.set(address, socket);
    // Only this private emitter reports that port 5353 is taken, and an unhandled error would end the process.
    const { mdns } = (socket.bonjour as unknown as { server: { mdns: EventEmitter } }).server;
    await new Promise<void>((resolve) => {
      mdns.once('ready', resolve).on('error', () => {
        socket.working = false;
        resolve();
      });
    });
  }
}
