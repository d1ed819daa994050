import type { Strength } from '@longbar/bot';
import type { Snapshot } from '@longbar/engine';
import {
  CLIENT_TICK,
  type ClientRound,
  type ConnectOptions,
  forSeats,
  isBetweenGames,
  memberOf,
  type Pair,
  RoomClient,
  SEATS,
  type Seat,
  seatOf,
} from '@longbar/match';
import i18next from 'i18next';
import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import { PlayerInput } from '../input/player-input';
import { isStackHigh, playEvents } from '../sound/game-sounds';
import type { Services } from '../ui/services';
import { cpuSource, type InputSource, playOnLoop } from './local-player';
import { MatchHistory } from './match-history';

/** Where the room is, and what must be undone on leaving it. */
export interface RoomEndpoint extends Omit<ConnectOptions, 'introduction'> {
  kind: 'joined' | 'hosted' | 'local';
  /** What a friend would type to come too, the likeliest first, if that is known. With no network it is empty. */
  invitations?: ReadableAtom<string[]>;
  close?(): Promise<void>;
}

export interface Person {
  client: RoomClient;
  input: PlayerInput;
}

export type SessionServices = Pick<Services, 'loop' | 'devices' | 'sound' | 'history' | 'replays' | 'surroundings'>;

/** This app's stay in one room, with a client for the player, and perhaps for a second person or the CPU. */
export class RoomSession {
  /** The player's own client, whose view of the room is on the screen. */
  readonly client: RoomClient;
  /** The people at this machine, the player first. */
  readonly people: Person[] = [];
  private clients: RoomClient[] = [];
  private readonly feeds = new WeakMap<ClientRound, Pair<WritableAtom<Snapshot>>>();
  private readonly history: MatchHistory;
  private readonly timer = setInterval(() => this.tick(), CLIENT_TICK);
  private readonly stopListening: () => void;
  private interrupted = false;
  private leaving: Promise<unknown> | null = null;

  constructor(
    private readonly services: SessionServices,
    readonly endpoint: RoomEndpoint,
    introduction: ConnectOptions['introduction'],
    input: PlayerInput,
  ) {
    this.client = this.connect(introduction, input);
    this.history = new MatchHistory(services, this.client);
    // While the loop follows the refresh, a snapshot waits for its next frame, or it would use up that frame's paint.
    this.client.watch(() => services.loop.followsRefresh || this.publish());
    this.client.subscribe(() => this.pauseIfInterrupted());
    this.stopListening = services.devices.interruption.listen(
      (latest) => latest?.cause === 'unplugged' && this.interrupt(),
    );
  }

  addPerson(name: string, input: PlayerInput): void {
    keepReady(this.connect({ name }, input));
  }

  addCpu(strength: Strength): void {
    const name = i18next.t('player.cpu', { strength });
    keepReady(this.connect({ name, cpu: true, pin: this.client.pin }, cpuSource(strength)));
  }

  /** The person at this machine who plays in a seat of the round on show. */
  personAt(seat: Seat | undefined): Person | undefined {
    return this.people.find(({ client }) => client.seat === seat);
  }

  /** What a round's two wells show. */
  feedsOf(round: ClientRound): Pair<WritableAtom<Snapshot>> {
    const feeds = this.feeds.get(round) ?? forSeats((seat) => atom(round.snapshots[seat]));
    this.feeds.set(round, feeds);
    return feeds;
  }

  async leave(): Promise<void> {
    // The player goes first: if the CPU did, its seat would be forfeited.
    for (const client of this.clients.splice(0)) client.leave();
    clearInterval(this.timer);
    this.stopListening();
    this.leaving ??= Promise.all([this.history.close(), this.endpoint.close?.()]);
    await this.leaving;
  }

  private connect(introduction: ConnectOptions['introduction'], source: PlayerInput | InputSource): RoomClient {
    const { loop, sound } = this.services;
    const client = new RoomClient({ ...this.endpoint, introduction });
    const input = source instanceof PlayerInput ? source : null;
    this.clients.push(client);
    playOnLoop(loop, client, source, (events) => {
      this.publish();
      if (!input) return;
      playEvents(sound, events);
      sound.setHurry(this.people.some(({ client: { game } }) => game && isStackHigh(game)));
    });
    if (input) {
      this.people.push({ client, input });
      input.controller.onPress = () => {
        const own = client.isRunning && client.shown?.own;
        if (own) input.predict(own.play.game, client.shown?.snapshots[own.seat]);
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
    if (!this.interrupted || this.client.membership?.room.phase.kind === 'countdown') return;
    this.interrupted = false;
    this.client.command('interrupt');
  }

  private tick(): void {
    this.clients = this.clients.filter((client) => client === this.client || client.status.kind !== 'gone');
    for (const client of this.clients) client.tick();
  }

  /** Shows each game as its own client has it, if that is here, and else as it was relayed. */
  private publish(): void {
    const { shown } = this.client;
    if (!shown) return;
    for (const seat of SEATS) {
      const own = this.clients.find((client) => client.seat === seat && client.shown?.round.id === shown.round.id);
      this.feedsOf(shown)[seat].set((own?.shown ?? shown).snapshots[seat]);
    }
  }
}

/** A second person or a CPU never keeps the player waiting. */
function keepReady(client: RoomClient): void {
  client.subscribe(() => {
    const { id, room } = client.membership ?? {};
    if (client.status.kind !== 'present' || !id || !room || !isBetweenGames(room) || seatOf(room, id) === null) return;
    if (!memberOf(room, id)?.ready) client.send({ type: 'ready', ready: true });
  });
}
