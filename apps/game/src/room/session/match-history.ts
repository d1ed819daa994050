import { recordingOf, resultIn, resultOf } from '@longbar/engine';
import {
  type ClientRound,
  findSeat,
  formatReplay,
  forSeats,
  gameId,
  isLongerThan,
  LIMITS,
  otherSeat,
  type Replay,
  type RoomClient,
  type Round,
  type Seat,
  type Verdict,
  WAITS,
} from '@longbar/match';
import type { PastGame } from '../../storage/history';
import type { Services } from '../../ui/services';
import { outcomeAt, settleUnfinished } from './unfinished-games';

type Outcome = Pick<PastGame, 'outcome' | 'reason'> & Partial<Pick<PastGame, 'scores'>>;

/** `null` for a watcher, and in a race, which has no one opponent and whose places are in the event's table. */
function seatIn({ race, players }: ClientRound['round'], member: number): Seat | null {
  return race ? null : findSeat((seat) => players[seat].id === member);
}

/**
 * How the player's game goes down in its history, by what the client has heard, or `null` if it counts for nobody.
 * Only a verdict makes a win or a loss, and so does the word that the opponent has closed the room on its own game.
 */
export function outcomeOf({
  status,
  membership,
  closedByHost,
}: Pick<RoomClient, 'status' | 'membership' | 'closedByHost'>): Outcome | null {
  const round = membership?.room.round;
  const seat = round ? seatIn(round, membership.id) : null;
  if (!round || seat === null) return null;
  if (round.phase.kind === 'result') {
    const { verdict } = round.phase;
    return outcomeAt(seat, { ...verdict, scores: forSeats((each) => verdict.results[each].score) });
  }
  if (closedByHost && membership.room.owner === round.players[otherSeat(seat)].id)
    return { outcome: 'won', reason: 'host-left' };
  if (status.kind === 'gone' && status.cause.reason === 'removed') return null;
  return { outcome: 'unknown', reason: 'left' };
}

/** Settles once a player who is leaving has heard the verdict on its game, or cannot expect to. */
export function lastVerdict(client: RoomClient): Promise<void> {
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

/** A replay of each game whose recording is at hand, or `null` if there is none. */
function replayOf(
  { round, recordings, snapshots, own }: Pick<ClientRound, 'round' | 'recordings' | 'snapshots' | 'own'>,
  verdict: Verdict | null,
  date: string,
): Replay | null {
  const recorded = round.players.flatMap(({ name }, index) => {
    if (own?.index === index) return { index, name, recording: recordingOf(own.play), result: resultOf(own.play.game) };
    const [recording, snapshot] = [recordings[index], verdict?.results[index] ?? snapshots[index]];
    return recording && snapshot ? { index, name, recording, result: resultIn(snapshot) } : [];
  });
  const [first, ...rest] = recorded.map(({ name, recording, result }) => ({ name, recording, result }));
  const winner = findSeat((seat) => verdict !== null && recorded[seat]?.index === verdict.winner);
  return first ? { date, kind: 'match', players: [first, ...rest], winner } : null;
}

function verdictIn(round: Round | null | undefined): Verdict | null {
  return round?.phase.kind === 'result' ? round.phase.verdict : null;
}

/** One round that the client has seen. */
interface Row {
  id: string;
  date: string;
  shown: ClientRound;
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
    private readonly services: Pick<Services, 'history' | 'replays'>,
    private readonly client: RoomClient,
  ) {
    client.subscribe(this.follow);
    settleUnfinished(services.history, client);
  }

  /** Also due when the player's own game ends, since the verdict may never be heard. */
  readonly follow = (): void => {
    const { shown, membership } = this.client;
    if (!membership) return;
    const { id: room, round, stopped } = membership.room;
    if (shown !== this.row?.shown) {
      if (this.row && (stopped === 'aborted' || stopped === 'friendly')) this.write(this.row, null);
      else if (this.row) this.saveReplay(this.row);
      const seat = shown && seatIn(shown.round, membership.id);
      const id = gameId(room, round?.id ?? 0, round?.race ? `racer${membership.id}` : (seat ?? 'match'));
      const date = this.services.history.value.games.find((game) => game.id === id)?.date ?? new Date().toISOString();
      this.row = shown && { id, date, shown, seat };
    }
    if (!this.row || !round) return;
    this.write(this.row, outcomeOf(this.client));
    if (!this.row.shown.isLive) this.saveReplay(this.row, round);
  };

  /** The replay of the round on show, if any of its games is at hand. */
  readonly replay = (): Replay | null =>
    this.row && replayOf(this.row.shown, verdictIn(this.client.membership?.room.round), this.row.date);

  /** Nothing more will be heard of the present game. */
  async close(): Promise<void> {
    if (this.row) this.saveReplay(this.row);
    await this.saving;
  }

  private saveReplay(row: Row, round?: Round): void {
    const verdict = verdictIn(round);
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
    const { replays } = this.services;
    if (replay)
      this.saving = this.saving.then(() => (shown.own ? replays.saveOwn(id, replay) : replays.save(id, replay)));
  }

  /** A game that has been settled stays as it is. */
  private write(row: Row, outcome: Outcome | null): void {
    const {
      id,
      date,
      seat,
      shown: { round, snapshots },
    } = row;
    if (seat === null || row.written === (outcome?.outcome ?? null)) return;
    row.written = outcome?.outcome ?? null;
    const entry: PastGame | null = outcome && {
      id,
      date,
      opponent: round.players[otherSeat(seat)].name,
      opponentId: round.players[otherSeat(seat)].person ?? undefined,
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
