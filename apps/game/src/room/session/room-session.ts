import type { Strength } from '@longbar/bot';
import type { GameEvents } from '@longbar/engine';
import { CLIENT_TICK, type ConnectOptions, keepReady, RoomClient, scheduleOf, WAITS } from '@longbar/match';
import i18next from 'i18next';
import type { ReadableAtom } from 'nanostores';
import { PlayerInput } from '../../input/player-input';
import { isStackHigh, playEvents } from '../../sound/game-sounds';
import { nameOf, type Profile } from '../../storage/people';
import type { Handover } from '../../storage/stays';
import type { Services } from '../../ui/services';
import { cpuSource } from './cpu-source';
import { EventRecorder } from './event-recorder';
import { type InputSource, playOnLoop } from './local-player';
import { MatchHistory, outcomeOf } from './match-history';
import { StayKeeper, type StayServices } from './stay-keeper';
import { WellFeeds } from './well-feeds';

/** Where the room is, and what must be undone on leaving it. */
export interface RoomEndpoint extends Omit<ConnectOptions, 'introduction'> {
  kind: 'joined' | 'hosted' | 'local';
  /** What a friend would type to come too, the likeliest first, if that is known. With no network the list is empty. */
  invitations?: ReadableAtom<string[]>;
  /** Set for a room that this app hosts. */
  port?: number;
  /** With `mayReopen`, a hosted room is kept for the host to carry on with. */
  close?(mayReopen: boolean): Promise<void>;
}

export interface Person {
  client: RoomClient;
  input: PlayerInput;
  /** Missing for a guest, whose games go into nobody's records. */
  records?: PersonRecords;
}

interface PersonRecords {
  /** The id of the person's profile. */
  id: string;
  history: MatchHistory;
  recorder: EventRecorder;
}

export type SessionServices = StayServices &
  Pick<Services, 'loop' | 'devices' | 'sound' | 'people' | 'surroundings' | 'notices'>;

type Introduction = ConnectOptions['introduction'];

/** This app's stay in one room, with a client for the player, and perhaps for other people at this machine and for CPUs. */
export class RoomSession {
  /** The player's own client, whose view of the room is on the screen. */
  readonly client: RoomClient;
  /** The people at this machine, the player first. */
  readonly people: Person[] = [];
  cpus: { client: RoomClient; strength: Strength }[] = [];
  readonly feeds: WellFeeds;
  private clients: RoomClient[] = [];
  readonly history: MatchHistory;
  private readonly timer = setInterval(() => this.tick(), CLIENT_TICK);
  readonly recorder: EventRecorder;
  private readonly keeper: StayKeeper | null;
  private readonly stops: (() => void)[];
  private interrupted = false;
  private leaving: Promise<void> | undefined;

  constructor(
    private readonly services: SessionServices,
    readonly endpoint: RoomEndpoint,
    introduction: Introduction,
    input: PlayerInput,
    /** What the page before this one left, if this session carries on from it. */
    private readonly handover?: Handover,
  ) {
    this.keeper = endpoint.kind === 'local' ? null : new StayKeeper(services, this);
    this.client = this.connect(introduction, input);
    this.feeds = new WellFeeds(this.client);
    for (const { strength, token } of handover?.stay.cpus ?? []) this.addCpu(strength, token);
    const records = this.record(this.client, services.people.current.get());
    this.history = records.history;
    this.recorder = records.recorder;
    // While the loop follows the refresh, a snapshot waits for its next frame, or it would use up that frame's paint.
    const isStepping = (): boolean => services.loop.followsRefresh && this.clients.some(({ isRunning }) => isRunning);
    this.client.watch(() => isStepping() || this.feeds.publish(this.clients));
    this.client.subscribe(() => this.pauseIfInterrupted());
    this.client.on.outdated = () => services.notices.post('outdated', (t) => t('room.outdatedGuest'));
    this.client.requests.onFailedRuling = (fault) =>
      services.notices.post('ruling', (t) => t(`organise.faults.${fault}`));
    const { interruption, hidden } = services.devices;
    this.stops = [interruption.listen(() => this.interrupt())];
    if (this.keeper) this.stops.push(hidden.subscribe((away) => this.client.setAway(away)));
  }

  /** Brings in one of this machine's people, whose games go into their own records. */
  addPerson(profile: Profile, input: PlayerInput): RoomClient {
    const client = this.addGuest(nameOf(profile), input);
    this.record(client, profile);
    return client;
  }

  /** Brings in someone who has no profile on this machine. */
  addGuest(name: string, input: PlayerInput): RoomClient {
    return this.connect({ name, pin: this.client.pin }, input);
  }

  addCpu(strength: Strength, formerToken?: string): RoomClient {
    const name = i18next.t('player.cpu', { strength });
    const source = cpuSource(strength, () => client.membership?.id ?? 0);
    const client = this.connect({ name, cpu: true, pin: this.client.pin, formerToken }, source);
    this.cpus.push({ client, strength });
    keepReady(client);
    return client;
  }

  /** The person at this machine who is that member. */
  person(member: number | undefined): Person | undefined {
    return this.people.find(({ client }) => client.membership?.id === member);
  }

  leave(): Promise<void> {
    return this.end(false);
  }

  /** The player has chosen to quit the app. A host whose room is in use may carry on with it later. */
  quit(): Promise<void> {
    const { id, room, event } = this.client.membership ?? {};
    const inUse = room?.members.some((member) => member.id !== id) || (event && scheduleOf(event).standings.length > 0);
    return this.end(this.endpoint.kind === 'hosted' && Boolean(inUse));
  }

  /** The page is going, and the player has not asked to leave. Only a room inside the page goes with it. */
  suspend(): Promise<void> {
    if (!this.keeper) return this.leave();
    const games = this.clients.flatMap(({ token, shown }) => (token && shown?.saved ? [[token, shown.saved]] : []));
    this.keeper.handOver(Object.fromEntries(games));
    return this.closeHistories();
  }

  private get records(): PersonRecords[] {
    return this.people.flatMap(({ records }) => records ?? []);
  }

  private record(client: RoomClient, { id }: Profile): PersonRecords {
    const stores = this.services.people.storesOf(id);
    const history = new MatchHistory(stores, client, (member) => this.person(member)?.records?.id);
    const records = { id, history, recorder: new EventRecorder(stores, client, this.endpoint.kind === 'local') };
    for (const person of this.people) if (person.client === client) person.records = records;
    return records;
  }

  private async closeHistories(): Promise<void> {
    await Promise.all(this.records.map(({ history }) => history.close()));
  }

  private end(mayReopen: boolean): Promise<void> {
    this.leaving ??= this.sayGoodbye(mayReopen);
    return this.leaving;
  }

  private async sayGoodbye(mayReopen: boolean): Promise<void> {
    const { client, endpoint } = this;
    this.keeper?.end(mayReopen);
    for (const { recorder } of this.records) recorder.close();
    for (const stop of this.stops) stop();
    // The player goes first: if the CPU did, its seat would be forfeited.
    if (!mayReopen) client.send({ type: 'leave' });
    await Promise.all([endpoint.close?.(mayReopen), ...this.people.map((each) => lastVerdict(each.client))]);
    for (const each of this.clients.splice(0)) each.leave();
    clearInterval(this.timer);
    await this.closeHistories();
  }

  private connect(introduction: Introduction, source: PlayerInput | InputSource): RoomClient {
    const { loop, sound } = this.services;
    const games = this.handover?.games;
    const client = new RoomClient({
      ...this.endpoint,
      introduction: { ...introduction, reloaded: games !== undefined },
      savedGame: games?.[introduction.formerToken ?? ''],
    });
    if (this.keeper) client.subscribe(this.keeper.update);
    const input = source instanceof PlayerInput ? source : null;
    this.clients.push(client);
    const onFrames = (events: GameEvents): void => {
      this.feeds.publish(this.clients);
      if (!input) return;
      if (!client.isLive) this.person(client.membership?.id)?.records?.history.follow();
      playEvents(sound, events);
      sound.setHurry(this.people.some(({ client: { game } }) => game && isStackHigh(game)));
    };
    playOnLoop(loop, client, source, onFrames, (length) =>
      // A room inside this page has stood still with it.
      this.endpoint.kind === 'local' ? this.interrupt() : client.stoodStill(length),
    );
    if (input) {
      this.people.push({ client, input });
      client.subscribe(() => input.followRound(client.shown?.round));
      input.controller.onPress = () => {
        if (client.isRunning && client.game) input.predict(client.game, client.shown?.ownSnapshot);
      };
    }
    return client;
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
    this.clients = this.clients.filter((client) => client === this.client || client.status.kind !== 'gone');
    this.cpus = this.cpus.filter(({ client }) => this.clients.includes(client));
    for (const client of this.clients) client.tick();
    for (const { recorder } of this.records) recorder.tick();
  }
}

/** Settles once a player who is leaving has heard the verdict on its game, or cannot expect to. */
function lastVerdict(client: RoomClient): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAITS.lastVerdict);
    const look = (): void => {
      if (client.status.kind === 'present' && outcomeOf(client)?.outcome === 'unknown') return;
      clearTimeout(timer);
      resolve();
    };
    client.subscribe(look);
    look();
  });
}
