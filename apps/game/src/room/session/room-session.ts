import type { CpuKind } from '@longbar/bot';
import type { GameEvents } from '@longbar/engine';
import {
  CLIENT_TICK,
  type ConnectOptions,
  hasResults,
  isWindowKey,
  keepReady,
  type Membership,
  memberOf,
  type RoomClient,
  type Station,
} from '@longbar/match';
import i18next from 'i18next';
import { atom, type ReadableAtom } from 'nanostores';
import { PlayerInput } from '../../input/player-input';
import { isStackHigh, playEvents } from '../../sound/game-sounds';
import type { Profile } from '../../storage/people';
import type { Handover } from '../../storage/stays';
import type { Services } from '../../ui/services';
import { guestsToSeat, passRoleToLobby, withoutGone } from './arrivals';
import { type Cpu, cpuSource, playOut } from './cpus';
import { DeviceClients, type Introduction } from './device-clients';
import { EventRecorder } from './event-recorder';
import { lastVerdict, MatchHistory } from './match-history';
import { carriedControls, detailsOf, followDetails, followPar, giveDevices, type Person, viewerAmong } from './person';
import { StayKeeper, type StayServices, tokenFor } from './stay-keeper';
import type { WellFeeds } from './well-feeds';

/** Where the room is, and what must be undone on leaving it. */
export interface RoomEndpoint extends Pick<ConnectOptions, 'dial' | 'address' | 'now'> {
  kind: 'joined' | 'hosted' | 'local';
  /** What a friend would type to come too, the likeliest first, if that is known. With no network the list is empty. */
  invitations?: ReadableAtom<string[]>;
  /** Set for a room that this app hosts. */
  port?: number;
  /** With `mayReopen`, a hosted room is kept for the host to carry on with. */
  close?(mayReopen: boolean): Promise<void>;
}

export type SessionServices = StayServices & Pick<Services, 'loop' | 'devices' | 'sound' | 'surroundings' | 'notices'>;

type Entry = Pick<Introduction, 'pin' | 'key' | 'formerToken'>;

/** This device's stay in one room, with a client for each of its people and CPUs. */
export class RoomSession {
  /** The client of the person who came into the room with this device. The lobby is theirs. */
  readonly client: RoomClient;
  /** That person first, then those who were brought along or are called to this station. */
  people: Person[] = [];
  /** The person whose round is on the screen. */
  viewer: Person;
  cpus: Cpu[] = [];
  readonly feeds: WellFeeds;
  /** Counts the changes to any person's view of the room. */
  readonly changes = atom(0);
  private readonly first: Person;
  private readonly clients: DeviceClients;
  private readonly timer = setInterval(() => this.tick(), CLIENT_TICK);
  private readonly keeper: StayKeeper | null;
  private readonly stops: (() => void)[] = [];
  /** Those who were here with the page before this one. They come back once the room has let this device in. */
  private returning: Profile[];
  private interrupted = false;
  private leaving: Promise<void> | undefined;

  constructor(
    private readonly services: SessionServices,
    readonly endpoint: RoomEndpoint,
    entry: Entry,
    /** Only Versus says who has which keys and pads. */
    input?: PlayerInput,
    /** What the page before this one left, if this session carries on from it. */
    handover?: Handover,
  ) {
    const { people, devices, notices, surroundings, stays } = services;
    this.clients = new DeviceClients({
      ...{ dial: endpoint.dial, address: endpoint.address, now: endpoint.now, loop: services.loop },
      ...{ device: surroundings.secret(), savedGames: handover?.games, viewer: () => this.viewer.client },
      // A room inside this page has stood still with it.
      onStall: (client, length) => (endpoint.kind === 'local' ? this.interrupt() : client.stoodStill(length)),
    });
    this.feeds = this.clients.feeds;
    this.keeper = endpoint.kind === 'local' ? null : new StayKeeper(services, this);
    this.first = this.bring(people.current.get(), input, entry);
    this.viewer = this.first;
    this.client = this.first.client;
    const brought = stays.value.stays.filter((stay) => stay.open && stay.with && stay.with === handover?.stay.token);
    this.returning = people.all.get().filter(({ id }) => brought.some(({ person }) => person === id));
    for (const { token, ...kind } of handover?.stay.cpus ?? []) this.addCpu(kind, token);
    this.client.on.outdated = () => notices.post('outdated', (t) => t('room.outdatedGuest'));
    this.client.requests.onFailedRuling = (fault) => notices.post('ruling', (t) => t(`organise.faults.${fault}`));
    this.stops.push(
      devices.interruption.listen(() => this.interrupt()),
      devices.pads.listen(this.follow),
    );
  }

  /** The station that this device is, if the host has lent it. */
  get station(): Station | undefined {
    const { id, room } = this.client.membership ?? {};
    return room?.stations.find(({ keeper }) => memberOf(room, keeper)?.device === memberOf(room, id)?.device);
  }

  /** What each person here knows of the room. */
  get memberships(): Membership[] {
    return this.people.flatMap(({ client }) => client.membership ?? []);
  }

  /** The people here who play in the round on the screen, from left to right. */
  get players(): Person[] {
    const players = this.viewer.client.shown?.round.players ?? [];
    return players.flatMap(({ id }) =>
      this.people.filter(({ client }) => client.membership?.id === id && client.shown?.own),
    );
  }

  /** Brings in one of this machine's people, whose games go into their own records. */
  addPerson(profile: Profile, input?: PlayerInput): RoomClient {
    return this.bring(profile, input, {}).client;
  }

  /** Brings in someone who has no profile on this machine. */
  addGuest(name: string, input: PlayerInput): RoomClient {
    return this.seat({ name }, input).client;
  }

  addCpu(kind: CpuKind, formerToken?: string): RoomClient {
    const name = i18next.t('player.cpu', { strength: kind.strength });
    const source = cpuSource(kind, () => client.membership?.id ?? 0);
    const client = this.clients.connect({ name, cpu: true, pin: this.client.pin, formerToken }, source);
    if (this.keeper) client.subscribe(this.keeper.update);
    this.cpus.push({ client, kind, source });
    keepReady(client);
    return client;
  }

  /** Whether only CPUs still play in a round of Versus, so that nobody is kept from anything by skipping to its end. */
  get maySkip(): boolean {
    const isLive = ({ client }: { client: RoomClient }): boolean => client.isLive;
    return this.endpoint.kind === 'local' && this.cpus.some(isLive) && !this.people.some(isLive);
  }

  /** The CPUs play their games out, so the result is the one that waiting would have given. */
  skip(): Promise<void> {
    return playOut(this.cpus, () => this.maySkip && !this.leaving);
  }

  /** The person at this machine who is that member. */
  person(member: number | undefined): Person | undefined {
    return this.people.find(({ client }) => client.membership?.id === member);
  }

  choosePad(person: Person, pad: string | null): void {
    person.pad = pad;
    this.follow();
  }

  /** Turns away from another person's round, to watch a match or, with `null`, to the lobby. */
  watch(match: string | null): void {
    this.viewer = this.first;
    this.client.send({ type: 'watch', match });
    this.follow();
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
    return this.closeHistories();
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

  private bring({ id }: Profile, given: PlayerInput | undefined, entry: Entry): Person {
    const { services, endpoint } = this;
    const stores = services.people.storesOf(id);
    const room = this.people[0]?.client.membership?.room.id;
    const formerToken = room ? tokenFor(services, id, room) : entry.formerToken;
    const introduction = {
      ...detailsOf(services.people, id),
      person: id,
      par: stores.settings.value.par,
      ...entry,
      formerToken,
    };
    const input = given ?? new PlayerInput('keys', undefined, () => stores.settings.value);
    const person = this.seat(
      introduction,
      input,
      endpoint.kind === 'joined' && !room ? (found) => tokenFor(services, id, found) : undefined,
    );
    const { client } = person;
    const recorder = new EventRecorder(stores, client, endpoint.kind === 'local');
    person.records = { id, history: new MatchHistory(stores, client), recorder };
    this.stops.push(followDetails(services.people, id, client), followPar(stores.settings, client));
    return person;
  }

  private seat(introduction: Introduction, input: PlayerInput, findToken?: ConnectOptions['tokenFor']): Person {
    const { devices, sound } = this.services;
    const onFrames = (events: GameEvents): void => {
      if (!client.isLive) person.records?.history.follow();
      playEvents(sound, events);
      sound.setHurry(this.players.some(({ client: { game } }) => game && isStackHigh(game)));
    };
    const client = this.clients.connect(introduction, input, { tokenFor: findToken, onFrames });
    if (this.keeper) client.subscribe(this.keeper.update);
    const person: Person = { client, input, called: introduction.guest, pad: null };
    this.people = [...this.people, person];
    client.subscribe(() => {
      input.followRound(client.shown?.round);
      this.follow();
    });
    input.controller.onPress = () => {
      if (client.isRunning && client.game) input.predict(client.game, client.shown?.ownSnapshot);
    };
    if (this.keeper) this.stops.push(devices.hidden.subscribe((away) => client.setAway(away)));
    return person;
  }

  /** Keeps the people here, their devices and the round on the screen in step with the room. */
  private readonly follow = (): void => {
    if (this.keeper && !this.leaving) {
      if (this.client.status.kind === 'present') this.followArrivals();
      giveDevices(this.people, this.services.devices);
    }
    this.viewer = viewerAmong(this.people, this.people.includes(this.viewer) ? this.viewer : this.first);
    this.pauseIfInterrupted();
    this.changes.set(this.changes.get() + 1);
  };

  private followArrivals(): void {
    for (const profile of this.returning.splice(0)) this.addPerson(profile);
    this.people = withoutGone(this.services, this.people);
    passRoleToLobby(this.client, this.people);
  }

  /** Runs on the timer, so that a guest whom the room turns away is not dialled for again at once. */
  private seatGuests(): void {
    if (this.client.status.kind !== 'present' || this.leaving) return;
    for (const guest of guestsToSeat(this.station, this.people)) {
      const input = new PlayerInput('keys', undefined, () =>
        carriedControls(person.client, this.services.people.currentSettings.get()),
      );
      const person: Person = this.seat({ name: '', guest }, input);
    }
  }

  private tick(): void {
    this.cpus = this.cpus.filter(({ client }) => client.status.kind !== 'gone');
    this.clients.tick(this.client);
    for (const { records } of this.people) records?.recorder.tick();
    this.seatGuests();
  }

  private async closeHistories(): Promise<void> {
    await Promise.all(this.people.map(({ records }) => records?.history.close()));
  }

  private end(mayReopen: boolean): Promise<void> {
    this.leaving ??= this.sayGoodbye(mayReopen);
    return this.leaving;
  }

  private async sayGoodbye(mayReopen: boolean): Promise<void> {
    const { client, endpoint, people } = this;
    this.keeper?.end(mayReopen);
    for (const { records } of people) records?.recorder.close();
    for (const stop of this.stops) stop();
    // A game of a qualifying window counts as far as it has come.
    for (const each of people) if (isWindowKey(each.client.shown?.round.match)) each.client.concede();
    // The people go first: if a CPU did, its seat would be forfeited. An owner's leaving closes the room for all.
    for (const each of mayReopen ? [] : endpoint.kind === 'joined' ? people : [{ client }])
      each.client.send({ type: 'leave' });
    await Promise.all([endpoint.close?.(mayReopen), ...people.map((each) => lastVerdict(each.client))]);
    this.clients.leave();
    clearInterval(this.timer);
    await this.closeHistories();
  }
}
