import type { Buttons, Game, GameEvents } from '@longbar/engine';
import type { RoomEvent } from '../model/event';
import { WAITS } from '../model/limits';
import { isRuling } from '../model/ruling';
import { withChange } from '../protocol/event-changes';
import type { ClientMessage, HostMessage, HostMessageOf, KeptGame } from '../protocol/messages';
import type { LiveScore } from '../protocol/rivals';
import { isOver, memberOf, type Room, type Round, type RoundPhase } from '../protocol/view';
import type { Replay } from '../replay/replay';
import { ClientRound } from './client-round';
import { Connection, type ConnectOptions, type DisconnectReason } from './connection';
import { Requests } from './requests';

/** What a client knows of the room that it is or was in. */
export interface Membership {
  id: number;
  room: Room;
  event: RoomEvent;
  /** The round that is on show. */
  shown: ClientRound | null;
}

export type ClientStatus =
  | { kind: 'joining' | 'present' }
  | { kind: 'reconnecting'; hostSeemsGone: boolean }
  | { kind: 'gone'; cause: DisconnectReason };

/** How often `tick` is due, in milliseconds. */
export const CLIENT_TICK = 100;
/** The count after a stall runs down from this number. */
const COUNT_FROM = 3;

/**
 * A member of a room: host, guest, spectator or CPU. Call `tick` on a timer, and `step` at the
 * console's rate for as long as `isRunning`. The member's own game never waits for the network.
 */
export class RoomClient {
  /** Replaced on every change to itself or to `membership`. Snapshots are no change. */
  status: ClientStatus = { kind: 'joining' };
  membership: Membership | null = null;
  /** The room's PIN, as far as this member knows it. */
  pin: string | undefined;
  /** Handlers for the messages that are no part of the room's state. */
  readonly on: { [Type in 'verdicts' | 'outdated']?: (message: HostMessageOf<Type>) => void } = {};
  readonly requests = new Requests();
  /** The number that is shown before the member's game goes on after a stall, or 0. */
  count = 0;
  /** The figures of every running game. Like snapshots, they are no change of status. */
  scores: LiveScore[] = [];
  /** The rounds in the view's `others`. */
  others: ClientRound[] = [];
  /** The clock of an open qualifying window, which comes with the scores. */
  secondsLeft: number | null = null;
  private readonly connection: Connection;
  private readonly listeners = new Set<() => void>();
  private readonly snapshotListeners = new Set<() => void>();
  /** With the changes that the next view brings into effect. */
  private event: RoomEvent | undefined;
  /** By player: when its latest snapshot came. */
  private shownAt: number[] = [];

  constructor(private readonly options: ConnectOptions) {
    this.pin = options.introduction.pin;
    this.connection = new Connection(options, {
      received: (message) => this.receive(message),
      interrupted: () => this.become({ kind: 'reconnecting', hostSeemsGone: this.connection.hostSeemsGone }),
      ended: (cause) => this.become({ kind: 'gone', cause }),
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Hears of each snapshot that arrives, and of the scores. */
  watch(listener: () => void): () => void {
    this.snapshotListeners.add(listener);
    return () => this.snapshotListeners.delete(listener);
  }

  get token(): string | undefined {
    return this.connection.token;
  }

  /** Whether the host has closed the room. If the room was saved, the client goes on dialling. */
  get closedByHost(): boolean {
    return this.connection.closedByHost;
  }

  /** Why the member is out of the room, if it is. The client may still be waiting for a saved room to open again. */
  get outBecause(): DisconnectReason | null {
    if (this.status.kind === 'gone') return this.status.cause;
    return this.closedByHost ? { reason: 'closed' } : null;
  }

  /** Whether nothing at all is arriving from the room, so that it is this link that is down and not another player's. */
  get isCutOff(): boolean {
    return this.status.kind !== 'present' || this.connection.isSilenceSince(this.connection.heardAt);
  }

  get shown(): ClientRound | null {
    return this.membership?.shown ?? null;
  }

  /** The phase of the round on show. */
  get phase(): RoundPhase | undefined {
    return this.membership?.room.round?.phase;
  }

  get game(): Game | null {
    return this.shown?.own?.play.game ?? null;
  }

  /** Whether the client has a game that it has not finished. */
  get isLive(): boolean {
    return this.shown?.isLive ?? false;
  }

  /** A game whose host has gone may be played to its end. */
  get isRunning(): boolean {
    if (!this.isLive) return this.shown?.isEnding ?? false;
    if (this.count > 0) return false;
    if (this.closedByHost) return true;
    if (this.status.kind === 'gone') return this.status.cause.reason === 'closed';
    return this.isUnpaused;
  }

  get canPause(): boolean {
    const own = this.membership?.room.round?.players[this.shown?.own?.index ?? -1];
    return this.isLive && this.status.kind === 'present' && this.isUnpaused && Boolean(own?.pausesLeft);
  }

  /** Whether the opponent's running game has stopped arriving. A race's wells come too seldom to tell. */
  isSilent(player: number): boolean {
    const { shown } = this;
    if (!shown || shown.round.race || !this.isUnpaused || player === shown.own?.index) return false;
    return !shown.snapshots[player]?.ending && this.connection.isSilenceSince(this.shownAt[player] ?? 0);
  }

  step(buttons: Buttons): GameEvents {
    return this.isRunning ? (this.shown?.step(buttons) ?? 0) : 0;
  }

  send(message: ClientMessage): void {
    if (isRuling(message) && this.status.kind !== 'present') this.requests.onFailedRuling?.('no-link');
    else if (isRuling(message)) this.requests.awaitRuling();
    if (message.type === 'pin') this.pin = message.pin ?? undefined;
    this.connection.send(message.type === 'ready' ? { ...message, options: this.membership?.room.options } : message);
  }

  /** `null` if the room has no such replay, or cannot be reached. */
  async fetchReplay(game: KeptGame): Promise<Replay | null> {
    if (this.status.kind !== 'present') return null;
    const replay = this.requests.awaitReplay(game);
    this.send({ type: 'replay', game });
    return replay;
  }

  /** The member's machine has stood still for so many milliseconds. Its game stands too, and goes on after a count. */
  stoodStill(length: number): void {
    if (!this.shown?.isLive) return;
    this.shown.resumesAt = this.options.now() + WAITS.afterStall;
    this.shown.untoldStall += Math.round(length) + WAITS.afterStall;
    this.tellOfStall();
    this.runCount();
  }

  /** Sends a command about the round on show. */
  command(type: 'pause' | 'interrupt' | 'resume'): void {
    if (this.shown) this.send({ type, round: this.shown.round.id });
  }

  /** For a page that is hidden, as on a locked phone. The member keeps its place, and is not given a seat meanwhile. */
  setAway(away: boolean): void {
    this.connection.away = away;
    this.send({ type: 'away', away });
  }

  concede(): void {
    this.shown?.concede();
    this.become({ ...this.status });
  }

  tick(): void {
    this.connection.tick();
    this.runCount();
  }

  leave(): void {
    this.connection.leave();
  }

  private get isUnpaused(): boolean {
    return this.phase?.kind === 'playing' && !this.phase.pause;
  }

  /** A long stall costs the link too, and is then told of after the next welcome. */
  private tellOfStall(): void {
    const { shown } = this;
    if (!shown?.untoldStall || this.status.kind !== 'present') return;
    this.send({ type: 'stood', round: shown.round.id, lost: shown.untoldStall });
    shown.untoldStall = 0;
  }

  private runCount(): void {
    const left = this.isLive ? (this.shown?.resumesAt ?? 0) - this.options.now() : 0;
    // The game cannot start between two ticks, so the count ends at the last tick within its time.
    const count = left < CLIENT_TICK ? 0 : Math.ceil((COUNT_FROM * left) / WAITS.afterStall);
    if (count === this.count) return;
    this.count = count;
    this.become({ ...this.status });
  }

  private keepUp(played: number): void {
    this.shown?.keepUp(played, this.options.now());
    this.runCount();
    this.tellWatchers();
  }

  private receive(message: HostMessage): void {
    const shown = 'round' in message && this.shown?.round.id === message.round ? this.shown : null;
    switch (message.type) {
      case 'event':
        this.event = withChange(this.event, message.change);
        break;
      case 'welcome': {
        // After a claim, the link plays for another member than before.
        if (this.membership?.id !== message.id) this.membership = null;
        this.shown?.repeatFinish();
        const isFirst = !this.membership;
        this.enter(message.id, message.room);
        // A game that goes on from an earlier page has stood still for as long as the reload took.
        if (isFirst && this.isUnpaused) this.stoodStill(0);
        this.tellOfStall();
        if (this.phase?.kind === 'playing') this.keepUp(message.played);
        // The page may have been hidden or shown since the hello.
        if (memberOf(message.room, message.id)?.connected === this.connection.away) this.setAway(this.connection.away);
        break;
      }
      case 'room':
        if (this.membership) this.enter(this.membership.id, message.room);
        break;
      case 'recording':
        if (shown) shown.recordings[message.player] = message.recording;
        break;
      case 'snapshot':
        (shown ?? this.others.find(({ round }) => round.id === message.round))?.show(message.player, message.snapshot);
        if (shown) this.shownAt[message.player] = this.options.now();
        this.tellWatchers();
        break;
      case 'scores':
        this.scores = message.scores;
        this.secondsLeft = message.secondsLeft ?? null;
        this.tellWatchers();
        break;
      case 'clock':
        if (shown) this.keepUp(message.played);
        break;
      case 'ruled':
      case 'replay':
        this.requests.answer(message);
        break;
      case 'verdicts':
      case 'outdated':
        this.on[message.type]?.(message as never);
    }
  }

  private tellWatchers(): void {
    for (const listener of this.snapshotListeners) listener();
  }

  private enter(id: number, room: Room): void {
    const { event } = this;
    const { round } = room;
    if (!event) return;
    const kept = this.shown?.round.id === round?.id;
    const opened = (wanted: Round): ClientRound =>
      [this.shown, ...this.others].find((each) => each?.round.id === wanted.id) ?? this.open(wanted, id);
    const shown = round && opened(round);
    this.others = room.others.map(opened);
    if (room.host === id) this.pin = room.pin ?? undefined;
    if (round && (round.phase.kind === 'checking' || isOver(round))) shown?.finish();
    if (!kept || !this.isUnpaused) this.shownAt = round?.players.map(() => this.options.now()) ?? [];
    this.membership = { id, room, event, shown };
    this.become({ kind: 'present' });
  }

  /** A round that began before this client came was played by an earlier one, and goes on only from that one's saved game. */
  private open(round: Round, id: number): ClientRound {
    const { savedGame } = this.options;
    const saved = !this.membership && savedGame?.round === round.id && !isOver(round) ? savedGame : undefined;
    const plays = this.membership || round.phase.kind === 'countdown' || saved;
    return new ClientRound(round, plays ? id : null, (message) => this.send(message), saved);
  }

  private become(status: ClientStatus): void {
    this.status = status;
    if (status.kind !== 'present') this.requests.giveUp();
    for (const listener of this.listeners) listener();
  }
}
