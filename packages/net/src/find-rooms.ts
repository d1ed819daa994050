import type { FoundRoom } from '@longbar/match';
import type { Bonjour, Browser } from 'bonjour-service';
import { POLL_INTERVAL, usableAdapters } from './adapters';
import { DiscoveredRooms } from './discovered-rooms';
import { isLoopbackOnly } from './loopback';
import { canQuery, MdnsSockets, SERVICE } from './mdns-sockets';
import { QuerySchedule } from './query-schedule';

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
  let schedule = new QuerySchedule();
  let known = new Map<string, Bonjour>();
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
  async function query(open: Bonjour[]): Promise<void> {
    const allowed = await Promise.all(open.map(canQuery));
    for (const browser of browsers) browser.stop();
    browsers = open.filter((_, index) => allowed[index]).map(browse);
  }

  async function look(): Promise<void> {
    const open = await sockets.refresh().catch(() => new Map<string, Bonjour>());
    // The rooms of a network that this machine has left are out of reach. The others answer again at once.
    if ([...known.keys()].some((address) => !open.has(address))) discovered = new DiscoveredRooms();
    const isSame = open.size === known.size && [...open].every(([address, socket]) => known.get(address) === socket);
    // A query that the system refused has cost the network nothing.
    if (!isSame || browsers.length === 0) schedule = new QuerySchedule();
    known = open;
    if (schedule.isDue(discovered.hasOverdue(performance.now()))) await query([...open.values()]);
    reportSoon();
  }

  const timer = setInterval(look, POLL_INTERVAL);
  void look();
  return () => {
    stopped = true;
    clearInterval(timer);
    void sockets.close();
  };
}
