import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import type { Notice } from '@longbar/match';
import type { Bonjour, Service } from 'bonjour-service';
import { Beacons, SERVICE } from './beacons';
import { isLoopback } from './loopback';

/** Also the shortest time between two announcements, in milliseconds. */
const REVIEW_EVERY = 1000;

/** Keeps a room's notice on each adapter that the room listens on, until the function that it returns is called. */
export function announce({ address: bound, port }: AddressInfo, noticeNow: () => Notice): () => Promise<void> {
  if (isLoopback(bound)) return async () => {};
  const room = randomBytes(6).toString('hex');
  const beacons = new Beacons((address) => ['::', '0.0.0.0', address].includes(bound));
  const published = new WeakMap<Bonjour, Service>();

  async function review(): Promise<void> {
    for (const [address, bonjour] of await beacons.refresh()) {
      const notice = JSON.stringify(noticeNow());
      const earlier = published.get(bonjour);
      if (earlier?.txt.notice === notice) continue;
      // The library cannot change a record in place.
      earlier?.stop();
      const service = bonjour.publish({
        // A name for each adapter, or a listener on two of them would hear of only one address.
        name: `Longbar ${room} ${address}`,
        type: SERVICE,
        port,
        // The machine's own name belongs to the system's responder, which renames the machine on a clash.
        host: `longbar-${room}.local`,
        txt: { room, notice },
        probe: false,
        disableIPv6: true,
      });
      published.set(bonjour, service);
    }
  }

  // A room that cannot be announced can still be dialled.
  const tryReview = (): Promise<void> => review().catch(() => {});
  const reviewing = setInterval(tryReview, REVIEW_EVERY);
  void tryReview();
  return () => {
    clearInterval(reviewing);
    return beacons.close();
  };
}
