import { recordingOf, resultIn, resultOf } from '@longbar/engine';
import {
  type ClientRound,
  formatReplay,
  isLongerThan,
  LIMITS,
  otherSeat,
  ownerOf,
  playerSeat,
  type Replay,
  type RoomClient,
  SEATS,
  type Seat,
  type Verdict,
} from '@longbar/match';
import type { PastGame } from '../../storage/history';
import type { Services } from '../../ui/services';
import { gameId, outcomeAt, settleUnfinished } from './unfinished-games';

type Outcome = Pick<PastGame, 'outcome' | 'reason'> & Partial<Pick<PastGame, 'scores'>>;

/**
 * How the player's game goes down in its history, by what the client has heard, or `null` if it counts for nobody.
 * Only a verdict makes a win or a loss, and so does the word that the opponent has closed the room on its own game.
 */
export function outcomeOf({
  status,
  membership,
  closedByHost,
}: Pick<RoomClient, 'status' | 'membership' | 'closedByHost'>): Outcome | null {
  const round = membership?.shown?.round;
  const seat = round ? playerSeat(round, membership.id) : null;
  // A race has no one opponent. Its places are in the event's table.
  if (!round || round.racers || seat === null) return null;
  const { room } = membership;
  if (room.phase.kind === 'result') return outcomeAt(seat, room.phase.verdict);
  if (closedByHost && ownerOf(room) === round.players[otherSeat(seat)].id)
    return { outcome: 'won', reason: 'host-left' };
  if (status.kind === 'gone' && status.cause.reason === 'removed') return null;
  return { outcome: 'unknown', reason: 'left' };
}

/** With each game whose recording is at hand. `null` if there is none. */
function replayOf(
  { round, recordings, snapshots, own }: Pick<ClientRound, 'round' | 'recordings' | 'snapshots' | 'own'>,
  verdict: Verdict | null,
  date: string,
): Replay | null {
  const recorded = SEATS.flatMap((seat) => {
    const { name } = round.players[seat];
    if (own?.seat === seat) return { seat, name, recording: recordingOf(own.play), result: resultOf(own.play.game) };
    const recording = recordings[seat];
    const result = verdict?.results[seat] ?? resultIn(snapshots[seat]);
    return recording ? { seat, name, recording, result } : [];
  });
  const [first, ...rest] = recorded.map(({ name, recording, result }) => ({ name, recording, result }));
  const winner = SEATS.find((index) => verdict && !round.racers && recorded[index]?.seat === verdict.winner) ?? null;
  return first ? { date, kind: 'match', players: [first, ...rest], winner } : null;
}

/** One round that the client has seen. */
interface Row {
  id: string;
  date: string;
  shown: ClientRound;
  /** `null` for a round that the player only watches. */
  seat: Seat | null;
  /** The outcome that was last written for it. */
  written?: Outcome['outcome'] | null;
  /** How far the round had come when its replay was last saved. */
  savedAt?: 'own-end' | 'verdict';
}

/** Writes each game of a room into the history and the replays, as the client learns of it. */
export class MatchHistory {
  private row: Row | null = null;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: Pick<Services, 'history' | 'replays' | 'surroundings'>,
    private readonly client: RoomClient,
  ) {
    client.subscribe(this.follow);
    settleUnfinished(services.history, client);
  }

  /** Also due when the player's own game ends, since the verdict may never be heard. */
  readonly follow = (): void => {
    const { shown, membership } = this.client;
    if (!membership) return;
    const { phase, id: room } = membership.room;
    if (shown !== this.row?.shown) {
      if (this.row && phase.kind === 'lobby' && phase.aborted && !phase.broken) this.write(this.row, null);
      else if (this.row) this.saveReplay(this.row, null);
      const seat = shown && playerSeat(shown.round, membership.id);
      // A room of release 1 has no id.
      const part = shown?.round.racers ? (`racer${membership.id}` as const) : (seat ?? 'watched');
      const id = room && shown ? gameId(room, shown.round.id, part) : this.services.surroundings.secret();
      const date = this.services.history.value.games.find((game) => game.id === id)?.date ?? new Date().toISOString();
      this.row = shown && { id, date, shown, seat };
    }
    if (!this.row) return;
    this.write(this.row, outcomeOf(this.client));
    if (phase.kind === 'result') this.saveReplay(this.row, phase.verdict);
    else if (!this.row.shown.isLive) this.saveReplay(this.row, null);
  };

  /** Of the round on show, if any of its games is at hand. */
  readonly replay = (): Replay | null => {
    const phase = this.client.membership?.room.phase;
    return this.row && replayOf(this.row.shown, phase?.kind === 'result' ? phase.verdict : null, this.row.date);
  };

  /** For a player who is about to leave. A room of release 1 will rule that its running game is lost, but will not say so. */
  noteLeaving(): void {
    const { membership, isLive, isCutOff } = this.client;
    if (this.row && isLive && !isCutOff && !membership?.room.revision)
      this.write(this.row, { outcome: 'lost', reason: 'left' });
  }

  /** Nothing more will be heard of the present game. */
  async close(): Promise<void> {
    if (this.row) this.saveReplay(this.row, null);
    await this.saving;
  }

  private saveReplay(row: Row, verdict: Verdict | null): void {
    const { shown, date, id, savedAt } = row;
    if (savedAt === 'verdict' || (!verdict && (savedAt || !shown.own?.play.game.frame))) return;
    row.savedAt = verdict ? 'verdict' : 'own-end';
    // The row of an unfinished game has the scores as they stand now.
    if (row.written === 'unknown')
      this.write(Object.assign(row, { written: undefined }), { outcome: 'unknown', reason: 'left' });
    const whole = replayOf(shown, verdict, date);
    // Two games of many hours are more than a replay may hold.
    const isTooLong = whole && isLongerThan(formatReplay(whole), LIMITS.replayBytes);
    const replay = isTooLong ? replayOf({ ...shown, recordings: [null, null] }, verdict, date) : whole;
    if (replay) this.saving = this.saving.then(() => this.services.replays.save(id, replay));
  }

  /** A game that has been settled stays as it is. */
  private write(row: Row, outcome: Outcome | null): void {
    const {
      id,
      date,
      seat,
      shown: { round, snapshots },
    } = row;
    if (seat === null || round.racers || row.written === (outcome?.outcome ?? null)) return;
    row.written = outcome?.outcome ?? null;
    const entry: PastGame | null = outcome && {
      id,
      date,
      opponent: round.players[otherSeat(seat)].name,
      setup: round.players[seat].setup,
      attacks: round.attacks,
      scores: [snapshots[seat].score, snapshots[otherSeat(seat)].score],
      ...outcome,
    };
    this.services.history.update(({ games }) => {
      if (games.some((game) => game.id === id && game.outcome !== 'unknown')) return { games };
      return { games: [...(entry ? [entry] : []), ...games.filter((game) => game.id !== id)] };
    });
  }
}
