import type { FoundRoom } from '@longbar/match';
import type { Bonjour, Browser } from 'bonjour-service';
import { usableAdapters } from './adapters';
import { DiscoveredRooms } from './discovered-rooms';
import { isLoopbackOnly } from './loopback';
import { canQuery, MdnsSockets, SERVICE } from './mdns-sockets';

const QUERY_INTERVAL = 2000;
/** A room changes its announcement by withdrawing it first, and must not drop out of the list meanwhile. */
const REPORT_DELAY = 200;

/** Reports the open rooms on the LAN whenever they change, or `null` while discovery is off or blocked. */
export function findRooms(listener: (rooms: FoundRoom[] | null) => void): () => void {
  if (isLoopbackOnly()) {
    const report = setImmediate(listener, null);
    return () => clearImmediate(report);
  }
  const sockets = new MdnsSockets();
  let discovered = new DiscoveredRooms();
  let addresses: string[] = [];
  let browsers: Browser[] = [];
  let reportIsDue = false;
  let reported: string | undefined;
  let stopped = false;

  function report(): void {
    reportIsDue = false;
    const rooms = browsers.length > 0 ? discovered.list(usableAdapters(), performance.now()) : null;
    if (stopped || JSON.stringify(rooms) === reported) return;
    reported = JSON.stringify(rooms);
    listener(rooms);
  }

  function reportSoon(): void {
    if (!reportIsDue) setTimeout(report, REPORT_DELAY);
    reportIsDue = true;
  }

  function onService(service: unknown): void {
    discovered.add(service, performance.now());
    reportSoon();
  }

  function browse(bonjour: Bonjour): Browser {
    return bonjour
      .find({ type: SERVICE }, onService)
      .on('txt-update', onService)
      .on('down', ({ fqdn }) => {
        discovered.remove(fqdn);
        reportSoon();
      });
  }

  // An mDNS browser reports a service only once, so each query needs new browsers to learn who is still there.
  async function query(): Promise<void> {
    const open = await sockets.refresh().catch(() => new Map<string, Bonjour>());
    const allowed = await Promise.all([...open.values()].map(canQuery));
    // The rooms of a network that this machine has left are out of reach. The others answer again at once.
    if (addresses.some((address) => !open.has(address))) discovered = new DiscoveredRooms();
    addresses = [...open.keys()];
    for (const browser of browsers) browser.stop();
    browsers = [...open.values()].filter((_, index) => allowed[index]).map(browse);
    reportSoon();
  }

  const timer = setInterval(query, QUERY_INTERVAL);
  void query();
  return () => {
    stopped = true;
    clearInterval(timer);
    void sockets.close();
  };
}
