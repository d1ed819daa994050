import type { EventEmitter } from 'node:events';
import type { Bonjour } from 'bonjour-service';
import { usableAdapters } from './adapters';

/** Rooms are `_longbar._tcp` services. */
export const SERVICE = 'longbar';

/**
 * An mDNS socket on each IPv4 adapter. With one socket, the system would send by its default route alone,
 * which a VPN takes over.
 */
export class Beacons {
  private readonly beacons = new Map<string, { bonjour: Bonjour; working: boolean }>();
  private closed = false;

  constructor(private readonly wants: (address: string) => boolean = () => true) {}

  /** Follows the adapters as they come and go, and gives the beacons that work, by their adapter's address. */
  async refresh(): Promise<Map<string, Bonjour>> {
    const addresses = usableAdapters()
      .filter(({ family, address }) => family === 'IPv4' && this.wants(address))
      .map(({ address }) => address);
    for (const [address, { bonjour, working }] of this.beacons) {
      if (working && addresses.includes(address)) continue;
      this.beacons.delete(address);
      bonjour.destroy();
    }
    for (const address of addresses) await this.open(address);
    return new Map(
      [...this.beacons].flatMap(([address, { bonjour, working }]) => (working ? [[address, bonjour]] : [])),
    );
  }

  /** Says goodbye for whatever was published. */
  async close(): Promise<void> {
    this.closed = true;
    const goodbyes = [...this.beacons.values()].map(
      ({ bonjour }) => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve))),
    );
    this.beacons.clear();
    await Promise.all(goodbyes);
  }

  private async open(address: string): Promise<void> {
    const { default: Library } = await import('bonjour-service');
    if (this.closed || this.beacons.has(address)) return;
    // These go through to multicast-dns. A socket bound to the adapter's own address would hear no multicast.
    const options: object = { interface: address, bind: '0.0.0.0' };
    const beacon = { bonjour: new Library(options, () => {}), working: true };
    this.beacons.set(address, beacon);
    // The library has no public way to hear that port 5353 is taken, and unheard, that would end the process.
    const { mdns } = (beacon.bonjour as unknown as { server: { mdns: EventEmitter } }).server;
    await new Promise<void>((resolve) => {
      mdns.once('ready', resolve).on('error', () => {
        beacon.working = false;
        resolve();
      });
    });
  }
}
