import { announcementSchema, type FoundRoom, parseJson } from '@longbar/match';
import { z } from 'zod';
import { type Adapter, nearness } from './adapters';
import { formatAddress } from './address';

/** In milliseconds since a room was last heard: when it is asked for again. */
const OVERDUE_AFTER = 5000;
/** Long enough for several queries in a row to go unanswered, as multicast on Wi-Fi often does. */
export const EXPIRE_AFTER = 9000;
export const MAX_SERVICES = 200;

const serviceSchema = z.object({
  fqdn: z.string(),
  port: z.int().min(1).max(65_535),
  /** The packet's sender, which is known to be reachable from here, unlike the addresses in the records. */
  referer: z.object({ address: z.ipv4() }),
  txt: z.object({
    room: z.string(),
    notice: z.string().transform(parseJson).pipe(announcementSchema),
    /** Changes when the host's addresses do. */
    generation: z.string(),
  }),
});

type SeenService = z.infer<typeof serviceSchema> & { at: number };

/** The rooms' mDNS services that were heard lately. A room has one for each network that it shares with us. */
export class DiscoveredRooms {
  private readonly byName = new Map<string, SeenService>();

  add(service: unknown, now: number): void {
    const seen = serviceSchema.safeParse(service).data;
    if (!seen || (this.byName.size >= MAX_SERVICES && !this.byName.has(seen.fqdn))) return;
    for (const { fqdn, txt } of this.byName.values()) {
      if (txt.room === seen.txt.room && txt.generation !== seen.txt.generation) this.remove(fqdn);
    }
    this.byName.set(seen.fqdn, { ...seen, at: now });
  }

  remove(fqdn: string): void {
    this.byName.delete(fqdn);
  }

  hasOverdue(now: number): boolean {
    return [...this.byName.values()].some(({ at }) => now - at >= OVERDUE_AFTER);
  }

  /** Each room once, at the address on the likeliest of `adapters`, in a stable order. */
  list(adapters: readonly Adapter[], now: number): FoundRoom[] {
    for (const { fqdn, at } of this.byName.values()) {
      if (now - at >= EXPIRE_AFTER) this.remove(fqdn);
    }
    const found = [...this.byName.values()].map(({ txt, referer, port, at }) => ({
      ...txt,
      at,
      address: formatAddress({ host: referer.address, port }),
      place: nearness(referer.address, adapters),
    }));
    // In both maps the last entry wins: a room's nearest address, then the latest room to be heard at an address.
    found.sort((a, b) => b.place - a.place || a.address.localeCompare(b.address));
    const nearest = [...new Map(found.map((each) => [each.room, each])).values()].sort((a, b) => a.at - b.at);
    const rooms = new Map(nearest.map(({ notice, address }) => [address, { ...notice, address }]));
    return [...rooms.values()].sort((a, b) => a.name.localeCompare(b.name) || a.address.localeCompare(b.address));
  }
}
