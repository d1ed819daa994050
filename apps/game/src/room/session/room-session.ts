import type { CpuKind } from '@longbar/bot';
import { CLIENT_TICK, type ConnectOptions, hasResults, isWindowKey, keepReady, type RoomClient } from '@longbar/match';
import i18next from 'i18next';
import { atom, type ReadableAtom } from 'nanostores';
import type { PlayerInput } from '../../input/player-input';
import type { Handover } from '../../storage/stays';
import type { Services } from '../../ui/services';
import { type Cpu, cpuSource, playOut } from './cpus';
import { DeviceClients } from './device-clients';
import { DevicePeople, type Entry, type PeopleServices, type RoomKind } from './device-people';
import { lastVerdict } from './match-history';
import { StayKeeper } from './stay-keeper';
import type { WellFeeds } from './well-feeds';

/** Where the room is, and what must be undone on leaving it. */
export interface RoomEndpoint extends Pick<ConnectOptions, 'dial' | 'address' | 'now'> {
  kind: RoomKind;
  /** What a friend would type to come too, the likeliest first, if that is known. With no network the list is empty. */
  invitations?: ReadableAtom<string[]>;
  /** Set for a room that this app hosts. */
  port?: number;
  /** With `mayReopen`, a hosted room is kept for the host to carry on with. */
  close?(mayReopen: boolean): Promise<void>;
}

export type SessionServices = PeopleServices & Pick<Services, 'loop' | 'surroundings'>;

/** This device's stay in one room, from coming in with its people and CPUs to leaving. */
export class RoomSession {
  readonly people: DevicePeople;
  /** The client of the first of the `people`. */
  readonly client: RoomClient;
  cpus: Cpu[] = [];
  readonly feeds: WellFeeds;
  /** Counts the changes to any person's view of the room. */
  readonly changes = atom(0);
  private readonly clients: DeviceClients;
  private readonly timer = setInterval(() => this.tick(), CLIENT_TICK);
  private readonly keeper: StayKeeper | null;
  private readonly stopListening: () => void;
  private interrupted = false;
  private leaving: Promise<void> | undefined;

  constructor(
    services: SessionServices,
    readonly endpoint: RoomEndpoint,
    entry: Entry,
    /** Only Versus says who has which keys and pads. */
    input?: PlayerInput,
    /** What the page before this one left, if this session carries on from it. */
    handover?: Handover,
  ) {
    const { devices, notices, surroundings } = services;
    const { kind } = endpoint;
    this.clients = new DeviceClients({
      ...{ dial: endpoint.dial, address: endpoint.address, now: endpoint.now, loop: services.loop },
      ...{ device: surroundings.secret(), savedGames: handover?.games, viewer: () => this.people.viewer.client },
      // A room inside this page has stood still with it.
      onStall: (client, length) => (kind === 'local' ? this.interrupt() : client.stoodStill(length)),
    });
    this.feeds = this.clients.feeds;
    this.keeper = kind === 'local' ? null : new StayKeeper(services, this);
    this.people = new DevicePeople(services, {
      ...{ kind, clients: this.clients, entry, input, former: handover?.stay },
      onConnect: (client) => this.keeper?.follow(client),
      onChange: () => {
        this.pauseIfInterrupted();
        this.changes.set(this.changes.get() + 1);
      },
    });
    this.client = this.people.first.client;
    for (const { token, ...cpu } of handover?.stay.cpus ?? []) this.addCpu(cpu, token);
    this.client.on.outdated = () => notices.post('outdated', (t) => t('room.outdatedGuest'));
    this.client.requests.onFailedRuling = (fault) => notices.post('ruling', (t) => t(`organise.faults.${fault}`));
    this.stopListening = devices.interruption.listen(() => this.interrupt());
  }

  addCpu(kind: CpuKind, formerToken?: string): RoomClient {
    const name = i18next.t('player.cpu', { strength: kind.strength });
    const source = cpuSource(kind, () => client.membership?.id ?? 0);
    const client = this.clients.connect({ name, cpu: true, pin: this.client.pin, formerToken }, source);
    this.keeper?.follow(client);
    this.cpus.push({ client, kind, source });
    keepReady(client);
    return client;
  }

  /** Whether only CPUs still play in a round of Versus, so that nobody is kept from anything by skipping to its end. */
  get maySkip(): boolean {
    const isLive = ({ client }: { client: RoomClient }): boolean => client.isLive;
    return this.endpoint.kind === 'local' && this.cpus.some(isLive) && !this.people.all.some(isLive);
  }

  /** The CPUs play their games out, so the result is the one that waiting would have given. */
  skip(): Promise<void> {
    return playOut(this.cpus, () => this.maySkip && !this.leaving);
  }

  leave(): Promise<void> {
    return this.end(false);
  }

  /** The player has chosen to quit the app. A host whose room is in use may carry on with it later. */
  quit(): Promise<void> {
    const { id, room, event } = this.client.membership ?? {};
    const inUse = room?.members.some((member) => member.id !== id) || (event && hasResults(event));
    return this.end(this.endpoint.kind === 'hosted' && Boolean(inUse));
  }

  /** The page is going, and the player has not asked to leave. Only a room inside the page goes with it. */
  suspend(): Promise<void> {
    if (!this.keeper) return this.leave();
    this.keeper.handOver(this.clients.savedGames);
    return this.people.closeHistories();
  }

  /** Only a room on this machine can wait for its players. During a countdown, the pause comes with the start. */
  interrupt(): void {
    this.interrupted = this.endpoint.kind === 'local';
    this.pauseIfInterrupted();
  }

  private pauseIfInterrupted(): void {
    if (!this.interrupted || this.client.phase?.kind === 'countdown') return;
    this.interrupted = false;
    this.client.command('interrupt');
  }

  private tick(): void {
    this.cpus = this.cpus.filter(({ client }) => client.status.kind !== 'gone');
    this.clients.tick(this.client);
    this.people.tick();
  }

  private end(mayReopen: boolean): Promise<void> {
    this.leaving ??= this.sayGoodbye(mayReopen);
    return this.leaving;
  }

  private async sayGoodbye(mayReopen: boolean): Promise<void> {
    const { client, endpoint } = this;
    const people = this.people.all;
    this.keeper?.end(mayReopen);
    this.people.close();
    this.stopListening();
    // A game of a qualifying window counts as far as it has come.
    for (const each of people) if (isWindowKey(each.client.shown?.round.match)) each.client.concede();
    // The people go first: if a CPU did, its seat would be forfeited. An owner's leaving closes the room for all.
    for (const each of mayReopen ? [] : endpoint.kind === 'joined' ? people : [{ client }])
      each.client.send({ type: 'leave' });
    await Promise.all([endpoint.close?.(mayReopen), ...people.map((each) => lastVerdict(each.client))]);
    this.clients.leave();
    clearInterval(this.timer);
    await this.people.closeHistories();
  }
}
