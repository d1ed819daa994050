import type { Buttons, GameEvents } from '@longbar/engine';
import { Connection, type Farewell, type Journey } from './connection';
import { WAITS } from './limits';
import type { ClientMessage, HostMessage } from './messages';
import { type Room, roundOf } from './room';
import type { Pair, Seat } from './seat';
import { Table } from './table';

/** What a client knows of the room that it is or was in. */
export interface Visit {
  id: number;
  room: Room;
  /** The round that is on show. */
  table: Table | null;
}

export type ClientState =
  | { kind: 'joining'; visit: null }
  | { kind: 'present'; visit: Visit }
  | { kind: 'reconnecting'; visit: Visit; hostSeemsGone: boolean }
  | { kind: 'gone'; visit: Visit | null; farewell: Farewell };

/** How often `tick` is due, in milliseconds. */
export const CLIENT_TICK = 100;

/**
 * A member of a room: host, guest, spectator or CPU. Its owner calls `tick` on a timer, and `step` at the
 * console's rate for as long as `isRunning`. Its own game never waits for the network.
 */
export class Client {
  /** Replaced on every change, snapshots aside. */
  state: ClientState = { kind: 'joining', visit: null };
  private readonly connection: Connection;
  private readonly listeners = new Set<() => void>();
  private readonly snapshotListeners = new Set<() => void>();
  private shownAt: Pair<number> = [0, 0];

  constructor(private readonly journey: Journey) {
    this.connection = new Connection(journey, {
      received: (message) => this.receive(message),
      interrupted: () => {
        const { visit } = this.state;
        if (visit) this.become({ kind: 'reconnecting', visit, hostSeemsGone: this.connection.hostSeemsGone });
      },
      ended: (farewell) => this.become({ kind: 'gone', visit: this.state.visit, farewell }),
    });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Hears of each snapshot that arrives. */
  watch(listener: () => void): () => void {
    this.snapshotListeners.add(listener);
    return () => this.snapshotListeners.delete(listener);
  }

  /** A game whose host has gone may be played to its end. */
  get isRunning(): boolean {
    const { state } = this;
    const table = state.visit?.table;
    if (!table?.isLive) return table?.isEnding ?? false;
    if (state.kind === 'gone') return state.farewell.reason === 'closed';
    const phase = state.visit?.room.phase;
    return phase?.kind === 'playing' && !phase.pause;
  }

  /** Whether another player's running game has stopped arriving. */
  isSilent(seat: Seat): boolean {
    const { visit } = this.state;
    const phase = visit?.room.phase;
    if (!visit?.table || phase?.kind !== 'playing' || phase.pause || seat === visit.table.own?.seat) return false;
    return !visit.table.snapshots[seat].ending && this.journey.now() - this.shownAt[seat] >= WAITS.silence;
  }

  step(buttons: Buttons): GameEvents {
    return this.isRunning ? (this.state.visit?.table?.step(buttons) ?? 0) : 0;
  }

  send(message: ClientMessage): void {
    const options = this.state.visit?.room.options;
    this.connection.send(message.type === 'ready' ? { ...message, options } : message);
  }

  concede(): void {
    this.state.visit?.table?.concede();
  }

  tick(): void {
    this.connection.tick();
  }

  leave(): void {
    this.connection.leave();
  }

  private receive(message: HostMessage): void {
    const { visit } = this.state;
    const table = 'round' in message && visit?.table?.round.id === message.round ? visit.table : null;
    if (message.type === 'welcome') {
      visit?.table?.repeatFinish();
      if (visit) this.showMissedResult(visit, message);
      this.enter(message.id, message.room);
    } else if (message.type === 'room' && visit) {
      this.enter(visit.id, message.room);
    } else if (message.type === 'recording' && table) {
      table.recordings[message.seat] = message.recording;
    } else if (message.type === 'snapshot' && table) {
      table.show(message.seat, message.snapshot);
      this.shownAt[message.seat] = this.journey.now();
      for (const listener of this.snapshotListeners) listener();
    }
  }

  /** The queue may have started another game while the link was down, and the verdict must still be heard. */
  private showMissedResult(visit: Visit, { room, lastResult }: Extract<HostMessage, { type: 'welcome' }>): void {
    if (lastResult?.kind !== 'result' || visit.room.phase.kind === 'result') return;
    const { id } = lastResult.round;
    if (id === roundOf(visit.room)?.id && id !== roundOf(room)?.id)
      this.enter(visit.id, { ...room, phase: lastResult });
  }

  private enter(id: number, room: Room): void {
    const before = this.state.visit;
    const round = roundOf(room);
    const kept = before?.table?.round.id === round?.id ? before?.table : null;
    const table = kept ?? (round && new Table(round, id, (message) => this.send(message)));
    if (room.phase.kind === 'checking' || room.phase.kind === 'result') table?.finish();
    const wasPlaying = kept && before?.room.phase.kind === 'playing' && !before.room.phase.pause;
    if (!wasPlaying) this.shownAt = [this.journey.now(), this.journey.now()];
    this.become({ kind: 'present', visit: { id, room, table } });
  }

  private become(state: ClientState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
