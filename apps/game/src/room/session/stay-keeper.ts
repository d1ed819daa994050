import type { Strength } from '@longbar/bot';
import { memberOf, type RoomClient, type SavedGame } from '@longbar/match';
import { MOST_STAYS, type Stay } from '../../storage/stays';
import type { Services } from '../../ui/services';

/** What a stay is made from. */
interface Session {
  client: RoomClient;
  endpoint: Pick<Stay, 'address' | 'port'>;
  cpus: { client: RoomClient; strength: Strength }[];
}

export type StayServices = Pick<Services, 'stays' | 'tab'>;

/** Marks a stay as over, so that it is no longer offered. */
export function closeStay({ stays }: StayServices, token: string): void {
  stays.update((file) => ({
    stays: file.stays.map((stay) => (stay.token === token ? { ...stay, open: false } : stay)),
  }));
}

/** Keeps the way back into a session's room up to date, for a reload and for a restart. */
export class StayKeeper {
  private stay: Stay | undefined;
  private written = '';
  private ended = false;

  constructor(
    private readonly services: StayServices,
    private readonly session: Session,
  ) {}

  readonly update = (): void => {
    const { client, endpoint, cpus } = this.session;
    const { token, membership, status } = client;
    if (this.ended || !token || !membership) return;
    if (status.kind === 'gone') {
      this.end();
      return;
    }
    const identity = {
      token,
      name: memberOf(membership.room, membership.id)?.name ?? this.stay?.name ?? '',
      address: endpoint.address,
      port: endpoint.port,
      cpus: cpus.flatMap(({ client: { token }, strength }) => (token ? { token, strength } : [])),
    };
    const written = JSON.stringify([identity, client.shown?.round.id]);
    if (written === this.written) return;
    this.written = written;
    const stay = { ...identity, date: new Date().toISOString(), open: true };
    this.stay = stay;
    this.services.tab.keep({ stay });
    // A room that is opened on a port takes the place of the one that was saved for it.
    const isReplaced = (other: Stay): boolean => other.token === token || (other.port ?? 0) === stay.port;
    this.services.stays.update(({ stays }) => ({
      stays: [stay, ...stays.filter((other) => !isReplaced(other))].slice(0, MOST_STAYS),
    }));
  };

  /** As the page goes: the next one may carry on with these games. */
  handOver(games: Record<string, SavedGame>): void {
    if (this.stay && !this.ended) this.services.tab.keep({ stay: this.stay, games });
  }

  /** With `keepOffer`, the way back is still offered at the next start. */
  end(keepOffer = false): void {
    if (this.ended) return;
    this.ended = true;
    if (!this.stay) return;
    this.services.tab.keep(null);
    if (!keepOffer) closeStay(this.services, this.stay.token);
  }
}
