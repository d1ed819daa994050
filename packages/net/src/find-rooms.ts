import type { FoundRoom } from '@longbar/match';
import type { Bonjour, Browser } from 'bonjour-service';
import { usableAdapters } from './adapters';
import { Beacons, SERVICE } from './beacons';
import { isLoopbackOnly } from './loopback';
import { Sightings } from './sightings';

const ASK_EVERY = 2000;
/** A room changes its notice by withdrawing it first, and must not blink out of the list meanwhile. */
const SETTLE = 200;

/** Reports the open rooms on the LAN whenever they change, or `null` while discovery is off or failing. */
export function findRooms(listener: (rooms: FoundRoom[] | null) => void): () => void {
  if (isLoopbackOnly()) {
    const report = setImmediate(listener, null);
    return () => clearImmediate(report);
  }
  const beacons = new Beacons();
  const sightings = new Sightings();
  let browsers: Browser[] = [];
  let settling = false;
  let reported: string | undefined;
  let stopped = false;

  function report(): void {
    settling = false;
    const rooms = browsers.length > 0 ? sightings.rooms(usableAdapters(), performance.now()) : null;
    if (stopped || JSON.stringify(rooms) === reported) return;
    reported = JSON.stringify(rooms);
    listener(rooms);
  }

  function reportSoon(): void {
    if (!settling) setTimeout(report, SETTLE);
    settling = true;
  }

  function see(service: unknown): void {
    sightings.see(service, performance.now());
    reportSoon();
  }

  function browse(bonjour: Bonjour): Browser {
    return bonjour
      .find({ type: SERVICE }, see)
      .on('txt-update', see)
      .on('down', ({ fqdn }) => {
        sightings.forget(fqdn);
        reportSoon();
      });
  }

  // A browser reports a service only once, so each question needs new ones to learn who is still there.
  async function ask(): Promise<void> {
    const working = await beacons.refresh().catch(() => []);
    for (const browser of browsers) browser.stop();
    browsers = [...working.values()].map(browse);
    reportSoon();
  }

  const asking = setInterval(ask, ASK_EVERY);
  void ask();
  return () => {
    stopped = true;
    clearInterval(asking);
    void beacons.close();
  };
}
