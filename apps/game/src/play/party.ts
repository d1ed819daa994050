import type { Strength } from '@longbar/bot';
import type { GameEvents, Snapshot } from '@longbar/engine';
import {
  CLIENT_TICK,
  Client,
  type Dial,
  forSeats,
  isBetweenGames,
  type Journey,
  memberOf,
  type Pair,
  SEATS,
  seatOf,
  type Table,
} from '@longbar/match';
import i18next from 'i18next';
import { runFrames } from '../clock/run-frames';
import { pollPads } from '../input/devices';
import type { Hands } from '../input/steering';
import { Signal } from '../signal';
import { isStackHigh, playEvents, sound } from './audio';
import { Chronicle } from './chronicle';
import { showAhead } from './foresight';
import { cpuMind, type Mind, Player, personMind } from './player';

/** Where the room is, and what must be undone when the party leaves it. */
export interface Venue {
  kind: 'joined' | 'hosted' | 'local';
  dial: Dial;
  address: string;
  now(): number;
  /** What a friend would type to come too, the likeliest first. */
  invitations: string[];
  close(): Promise<void>;
}

interface Attendee {
  client: Client;
  player: Player;
  /** `null` for the CPU. */
  hands: Hands | null;
}

/** Everyone whom this app has brought to one room: the player, and perhaps a second person or the CPU. */
export class Party {
  /** The player's own client, whose view of the room is on the screen. */
  readonly client: Client;
  /** The room's PIN, as far as the player knows it. */
  pin: string | undefined;
  private attendees: Attendee[] = [];
  private readonly feeds = new WeakMap<Table, Pair<Signal<Snapshot>>>();
  private readonly chronicle = new Chronicle();
  private readonly timer = setInterval(() => this.tick(), CLIENT_TICK);
  private readonly shown = new WeakSet<Snapshot>();
  private stopFrames = (): void => undefined;
  private leaving: Promise<void> | null = null;

  constructor(
    readonly venue: Venue,
    introduction: Journey['introduction'],
    hands: Hands,
  ) {
    this.pin = introduction.pin;
    this.client = this.bring(introduction, personMind(hands.controller), hands);
    this.client.watch(() => this.publish());
    this.client.subscribe(() => void this.chronicle.note(this.client.state));
  }

  /** The people at this machine, the player first. */
  get people(): { client: Client; hands: Hands }[] {
    return this.attendees.flatMap(({ client, hands }) => (hands ? { client, hands } : []));
  }

  bringPerson(name: string, hands: Hands): void {
    this.keepReady(this.bring({ name }, personMind(hands.controller), hands));
  }

  bringCpu(strength: Strength): void {
    const name = i18next.t('player.cpu', { strength });
    this.keepReady(this.bring({ name, cpu: true, pin: this.pin }, cpuMind(strength), null));
  }

  /** What the table's two wells show. */
  feedsOf(table: Table): Pair<Signal<Snapshot>> {
    const feeds = this.feeds.get(table) ?? forSeats((seat) => new Signal(table.snapshots[seat]));
    this.feeds.set(table, feeds);
    return feeds;
  }

  leave(): Promise<void> {
    if (this.leaving) return this.leaving;
    // The player goes first: if the CPU did, its seat would be forfeited.
    for (const { client } of this.attendees) client.leave();
    this.attendees = [];
    clearInterval(this.timer);
    this.keepPace();
    this.leaving = Promise.all([this.chronicle.close(this.client.state), this.venue.close()]).then(() => undefined);
    return this.leaving;
  }

  private bring(introduction: Journey['introduction'], mind: Mind, hands: Hands | null): Client {
    const { dial, address, now } = this.venue;
    const client = new Client({ dial, address, now, introduction });
    this.attendees.push({ client, player: new Player(client, mind), hands });
    client.subscribe(() => this.keepPace());
    if (hands) hands.controller.onPress = () => this.showAhead(client, hands);
    return client;
  }

  private showAhead(client: Client, { controller }: Hands): void {
    const table = this.client.state.visit?.table;
    const own = client.state.visit?.table?.own;
    if (table && own && client.isRunning) showAhead(own.play.game, controller, this.feedsOf(table)[own.seat]);
  }

  /** A companion never keeps the player waiting. */
  private keepReady(client: Client): void {
    client.subscribe(() => {
      const { kind, visit } = client.state;
      if (kind !== 'present' || !isBetweenGames(visit.room) || seatOf(visit.room, visit.id) === null) return;
      if (!memberOf(visit.room, visit.id)?.ready) client.send({ type: 'ready', ready: true });
    });
  }

  private tick(): void {
    this.attendees = this.attendees.filter(({ client }) => client === this.client || client.state.kind !== 'gone');
    for (const { client } of this.attendees) client.tick();
  }

  /** Frames run only while there is a game to step, so a lobby costs nothing. */
  private keepPace(): void {
    this.stopFrames();
    this.refresh(performance.now());
    if (!this.isRunning) return;
    this.stopFrames = runFrames((now) => {
      pollPads();
      this.refresh(now);
      if (!this.isRunning) this.keepPace();
      return Math.min(...this.attendees.map(({ player }) => player.nextLook));
    });
  }

  private get isRunning(): boolean {
    return this.attendees.some(({ client }) => client.isRunning);
  }

  private refresh(now: number): void {
    let heard: GameEvents = 0;
    let hurry = false;
    for (const { client, player, hands } of this.attendees) {
      const events = player.advance(now);
      const game = client.state.visit?.table?.own?.play.game;
      if (!hands || !game) continue;
      heard |= events;
      hurry ||= isStackHigh(game);
    }
    this.publish();
    playEvents(heard);
    sound.setHurry(hurry);
  }

  /** Shows each game as its own client has it, if that is here, and else as it was relayed. */
  private publish(): void {
    const table = this.client.state.visit?.table;
    if (!table) return;
    const tables = this.attendees.map(({ client }) => client.state.visit?.table);
    for (const seat of SEATS) {
      const own = tables.find((other) => other?.round.id === table.round.id && other.own?.seat === seat);
      this.show(this.feedsOf(table)[seat], (own ?? table).snapshots[seat]);
    }
  }

  /** Only once, so as not to take back what `showAhead` has drawn since. */
  private show(feed: Signal<Snapshot>, snapshot: Snapshot): void {
    if (!this.shown.has(snapshot)) feed.set(snapshot);
    this.shown.add(snapshot);
  }
}
