import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { type Announcement, cutName, LIMITS } from '@longbar/match';
import type { Bonjour, Service } from 'bonjour-service';
import { POLL_INTERVAL } from './adapters';
import { isLoopback } from './loopback';
import { MdnsSockets, SERVICE } from './mdns-sockets';

/** One byte holds the length of an entry in a TXT record, its key included. */
const NOTICE_BYTES = 255 - 'notice='.length;

/** Twelve emoji can take 768 bytes, so the name is cut to what fits. */
export function noticeOf(announcement: Announcement, nameLength: number = LIMITS.nameLength): string {
  const notice = JSON.stringify({ ...announcement, name: cutName(announcement.name, nameLength) });
  return Buffer.byteLength(notice) <= NOTICE_BYTES || nameLength === 1
    ? notice
    : noticeOf(announcement, nameLength - 1);
}

/** Announces a room by mDNS on each adapter that it listens on, until the returned function is called. */
export function announce(
  { address: bound, port }: AddressInfo,
  currentAnnouncement: () => Announcement,
): () => Promise<void> {
  if (isLoopback(bound)) return async () => {};
  const room = randomBytes(6).toString('hex');
  const sockets = new MdnsSockets((address) => ['::', '0.0.0.0', address].includes(bound));
  const published = new WeakMap<Bonjour, Service>();
  let addresses = '';
  /** Counts the changes of address, so that a listener can drop the old ones, which cannot be withdrawn. */
  let generation = 0;

  async function update(): Promise<void> {
    const working = await sockets.refresh();
    if (addresses !== [...working.keys()].join()) generation++;
    addresses = [...working.keys()].join();
    for (const [address, bonjour] of working) {
      const notice = noticeOf(currentAnnouncement());
      const earlier = published.get(bonjour);
      if (earlier?.txt.notice === notice && earlier.txt.generation === generation) continue;
      // The library cannot change a record in place.
      earlier?.stop();
      const service = bonjour.publish({
        // Each adapter gets its own name, or a listener on two adapters would hear of only one address.
        name: `Longbar ${room} ${address}`,
        type: SERVICE,
        port,
        // The machine's own name belongs to the system's responder, which renames the machine on a clash.
        host: `longbar-${room}.local`,
        txt: { room, notice, generation },
        probe: false,
        disableIPv6: true,
      });
      published.set(bonjour, service);
    }
  }

  // A room that cannot be announced can still be dialled.
  const tryUpdate = (): Promise<void> => update().catch(() => {});
  const timer = setInterval(tryUpdate, POLL_INTERVAL);
  void tryUpdate();
  return () => {
    clearInterval(timer);
    return sockets.close();
  };
}
