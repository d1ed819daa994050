import type { CpuKind } from '@longbar/bot';
import { memberOf, type RoomClient, type SavedGame } from '@longbar/match';
import { closeStay, MOST_STAYS, type Stay } from '../../storage/stays';
import type { Services } from '../../ui/services';

/** What the stays are made from. */
interface Session {
  client: RoomClient;
  endpoint: Pick<Stay, 'address' | 'port'>;
  people: { all: { client: RoomClient; records?: { id: string } }[] };
  cpus: { client: RoomClient; kind: CpuKind }[];
}

export type StayServices = Pick<Services, 'stays' | 'tab' | 'people'>;

export function personOf({ people }: StayServices, stay: Stay): string | undefined {
  return stay.person ?? people.all.get()[0]?.id;
}

/** A person's latest token for a room, at whatever address that room was. A room's tokens start with its id. */
export function tokenFor(services: StayServices, person: string, room: string): string | undefined {
  const isIt = (stay: Stay): boolean =>
    !stay.port && stay.token.startsWith(`${room}.`) && personOf(services, stay) === person;
  return services.stays.value.stays.find(isIt)?.token;
}

/** Keeps the way back into a session's room up to date for each of its people, for a reload and for a restart. */
export class StayKeeper {
  private stay: Stay | undefined;
  private written = '';
  private ended = false;

  constructor(
    private readonly services: StayServices,
    private readonly session: Session,
  ) {}

  follow(client: RoomClient): void {
    client.subscribe(this.update);
  }

  private readonly update = (): void => {
    const { client, endpoint, people, cpus } = this.session;
    const { token, status } = client;
    if (this.ended || !token) return;
    // The stay of a place that another tab has taken over goes on in that tab.
    if (status.kind === 'gone') this.end(status.cause.reason === 'replaced');
    if (status.kind !== 'present') return;
    const brought = cpus.flatMap(({ client: { token }, kind }) => (token ? { token, ...kind } : []));
    const identities = people.all.flatMap(({ client: own, records }) => {
      const name = own.membership && memberOf(own.membership.room, own.membership.id)?.name;
      if (!own.token || !records || !name) return [];
      const ofDevice = own === client ? { port: endpoint.port, cpus: brought } : { with: token, cpus: [] };
      return { token: own.token, name, person: records.id, address: endpoint.address, ...ofDevice };
    });
    const written = JSON.stringify([identities, client.shown?.round.id]);
    if (written === this.written || identities[0]?.token !== token) return;
    this.written = written;
    const present = identities.map((identity): Stay => ({ ...identity, date: new Date().toISOString(), open: true }));
    const [stay] = present as [Stay];
    this.stay = stay;
    this.services.tab.keep({ stay });
    // A room that is opened on a port takes the place of the one that was saved for it.
    const isReplaced = (other: Stay): boolean =>
      present.some((each) => each.token === other.token) || (other.port ?? 0) === stay.port;
    this.services.stays.update(({ stays }) => ({
      stays: [...present, ...stays.filter((other) => !isReplaced(other))].slice(0, MOST_STAYS),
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
    if (!keepOffer) closeStay(this.services.stays, this.stay.token);
  }
}
