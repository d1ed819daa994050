import type { Buttons, Game, GameEvents } from '@longbar/engine';
import type { RoomEvent } from '../protocol/event';
import { WAITS } from '../protocol/limits';
import type { ClientMessage, HistoryMessage, HostMessage, HostMessageOf } from '../protocol/messages';
import type { LiveScore } from '../protocol/rivals';
import { memberOf, type Room, type RoomPhase, type Round, roundOf } from '../protocol/room-view';
import type { Pair, Seat } from '../protocol/seat';
import { ClientRound } from './client-round';
import { Connection, type ConnectOptions, type DisconnectReason } from './connection';

/** What a client knows of the room that it is or was in. */
export interface Membership {
  id: number;
  room: Room;
  /** The round that is on show. */
  shown: ClientRound | null;
}

export type ClientStatus =
  | { kind: 'joining' | 'present' }
  | { kind: 'reconnecting'; hostSeemsGone: boolean }
  | { kind: 'gone'; cause: DisconnectReason };

/** A room of release 1 would throw out a member who sent any other. */
const RELEASE_1_MESSAGES = 'leave ready seat snapshot finish pause resume abort options pin browsers remove'.split(' ');

/** How often `tick` is due, in milliseconds. */
export const CLIENT_TICK = 100;

/**
 * A member of a room: host, guest, spectator or CPU. Its owner calls `tick` on a timer, and `step` at the
 * console's rate for as long as `isRunning`. Its own game never waits for the network.
 */
export class RoomClient {
  /** Replaced on every change to itself or to `membership`. Snapshots are no change. */
  status: ClientStatus = { kind: 'joining' };
  membership: Membership | null = null;
  /** The room's PIN, as far as this member knows it. */
  pin: string | undefined;
  /** How the member's latest game ended, as its last welcome had it. */
  lastResult: RoomPhase | undefined;
  /** Hears what other members say of their histories. */
  onHistory: ((message: HistoryMessage) => void) | undefined;
  onReplay: ((message: HostMessageOf<'replay'>) => void) | undefined;
  /** `null` in a room of release 1, and for a CPU. */
  event: RoomEvent | null = null;
  /** Of every running game. Like snapshots, they are no change of status. */
  scores: LiveScore[] = [];
  private readonly connection: Connection;
  private readonly listeners = new Set<() => void>();
  private readonly snapshotListeners = new Set<() => void>();
  private shownAt: Pair<number> = [0, 0];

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

  /** Whether the host has closed the room. If it was saved, the client goes on dialling. */
  get closedByHost(): boolean {
    return this.connection.closedByHost;
  }

  /** Why the member is out of the room, if it is. It may still be waiting for a saved room to open again. */
  get outBecause(): DisconnectReason | null {
    if (this.status.kind === 'gone') return this.status.cause;
    return this.closedByHost ? { reason: 'closed' } : null;
  }

  /** Whether nothing at all is arriving from the room, so that it is this link that is down and not another player's. */
  get isCutOff(): boolean {
    return this.status.kind !== 'present' || this.options.now() - this.connection.heardAt >= WAITS.silence;
  }

  get shown(): ClientRound | null {
    return this.membership?.shown ?? null;
  }

  /** Its seat in the round on show, and its game there. */
  get seat(): Seat | null {
    return this.shown?.own?.seat ?? null;
  }

  get game(): Game | null {
    return this.shown?.own?.play.game ?? null;
  }

  /** Whether it has a game that it has not finished. */
  get isLive(): boolean {
    return this.shown?.isLive ?? false;
  }

  /** A game whose host has gone may be played to its end. */
  get isRunning(): boolean {
    if (!this.isLive) return this.shown?.isEnding ?? false;
    if (this.closedByHost) return true;
    if (this.status.kind === 'gone') return this.status.cause.reason === 'closed';
    return this.unpaused !== null;
  }

  get canPause(): boolean {
    return this.isLive && this.status.kind === 'present' && Boolean(this.unpaused?.pausesLeft[this.seat ?? 0]);
  }

  /** Whether another player's running game has stopped arriving. */
  isSilent(seat: Seat): boolean {
    if (!this.unpaused || seat === this.seat || this.shown?.round.racers || this.shown?.snapshots[seat].ending)
      return false;
    return this.options.now() - this.shownAt[seat] >= WAITS.silence;
  }

  step(buttons: Buttons): GameEvents {
    return this.isRunning ? (this.shown?.step(buttons) ?? 0) : 0;
  }

  send(message: ClientMessage): void {
    if (!RELEASE_1_MESSAGES.includes(message.type) && !this.membership?.room.revision) return;
    if (message.type === 'pin') this.pin = message.pin ?? undefined;
    this.connection.send(message.type === 'ready' ? { ...message, options: this.membership?.room.options } : message);
  }

  /** Sends a command about the round on show. */
  command(type: 'pause' | 'interrupt' | 'resume' | 'abort'): void {
    if (this.shown) this.send({ type, round: this.shown.round.id });
  }

  /** For a page that is hidden, as on a locked phone. The member keeps its place, and is not given a seat meanwhile. */
  setAway(away: boolean): void {
    this.connection.away = away;
    this.send({ type: 'away', away });
  }

  concede(): void {
    this.shown?.concede();
  }

  tick(): void {
    this.connection.tick();
  }

  leave(): void {
    this.connection.leave();
  }

  /** The phase, while the games on show are moving. */
  private get unpaused(): Extract<Room['phase'], { kind: 'playing' }> | null {
    const phase = this.membership?.room.phase;
    return phase?.kind === 'playing' && !phase.pause ? phase : null;
  }

  private receive(message: HostMessage): void {
    const shown = 'round' in message && this.shown?.round.id === message.round ? this.shown : null;
    if (message.type === 'welcome') {
      this.shown?.repeatFinish();
      const isFirst = !this.membership;
      this.lastResult = message.lastResult;
      this.showMissedResult(message);
      this.enter(message.id, message.room);
      if (isFirst && message.room.phase.kind === 'playing') this.shown?.catchUp(message.played ?? 0);
      // The page may have been hidden or shown since the hello.
      if (memberOf(message.room, message.id)?.connected === this.connection.away) this.setAway(this.connection.away);
    } else if (message.type === 'history') {
      this.onHistory?.(message);
    } else if (message.type === 'room' && this.membership) {
      this.enter(this.membership.id, message.room);
    } else if (message.type === 'recording' && shown) {
      shown.recordings[message.seat] = message.recording;
    } else if (message.type === 'snapshot' && shown) {
      shown.show(message.seat, message.snapshot);
      this.shownAt[message.seat] = this.options.now();
      this.tellWatchers();
    } else if (message.type === 'well' && shown) {
      shown.showWell(message.racer, message.snapshot);
      this.tellWatchers();
    } else if (message.type === 'scores') {
      this.scores = message.scores;
      this.tellWatchers();
    } else if (message.type === 'event') {
      this.event = message.event;
      this.become({ kind: 'present' });
    } else if (message.type === 'replay') {
      this.onReplay?.(message);
    }
  }

  private tellWatchers(): void {
    for (const listener of this.snapshotListeners) listener();
  }

  /** The queue may have started another game while the link was down, and the verdict must still be heard. */
  private showMissedResult({ id, room, lastResult }: HostMessageOf<'welcome'>): void {
    if (lastResult?.kind !== 'result' || this.membership?.room.phase.kind === 'result') return;
    const missed = lastResult.round.id;
    if (missed === this.shown?.round.id && missed !== roundOf(room)?.id) this.enter(id, { ...room, phase: lastResult });
  }

  private enter(id: number, room: Room): void {
    const round = roundOf(room);
    const kept = this.shown?.round.id === round?.id ? this.shown : null;
    const shown = kept ?? (round && this.open(round, id, room));
    if (room.revision && room.host === id) this.pin = room.pin;
    if (room.phase.kind === 'checking' || room.phase.kind === 'result') shown?.finish();
    if (!kept || !this.unpaused) this.shownAt = [this.options.now(), this.options.now()];
    this.membership = { id, room, shown };
    this.become({ kind: 'present' });
  }

  /** A round that began before this client came was played by an earlier one, and goes on only from that one's saved game. */
  private open(round: Round, id: number, { phase }: Room): ClientRound {
    const { savedGame } = this.options;
    const saved = !this.membership && savedGame?.round === round.id && phase.kind !== 'result' ? savedGame : undefined;
    const plays = this.membership || phase.kind === 'countdown' || saved;
    return new ClientRound(round, plays ? id : null, (message) => this.send(message), saved);
  }

  private become(status: ClientStatus): void {
    this.status = status;
    for (const listener of this.listeners) listener();
  }
}
