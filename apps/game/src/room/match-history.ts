import { recordingOf, resultIn, resultOf } from '@longbar/engine';
import { type ClientRound, otherSeat, type Replay, type RoomClient, SEATS, type Verdict } from '@longbar/match';
import type { PastGame } from '../storage/history';
import type { Services } from '../ui/services';

type Outcome = Pick<PastGame, 'outcome' | 'reason'>;

/**
 * How the player's game would go down in its history if nothing more were heard, or `null` if it counts for nobody.
 * A game in progress stands as lost, so that quitting avoids no loss. One that was `handedIn`, by ending
 * while the link was up, may still have won.
 */
export function outcomeOf(
  { status, membership }: Pick<RoomClient, 'status' | 'membership'>,
  handedIn: boolean,
): Outcome | null {
  if (!membership?.shown?.own) return null;
  const { id, room, shown } = membership;
  const { own } = membership.shown;
  if (room.phase.kind === 'result') {
    const { winner, reason } = room.phase.verdict;
    return { outcome: winner === null ? 'drawn' : winner === own.seat ? 'won' : 'lost', reason };
  }
  const owner = room.owned ? room.host : null;
  if (status.kind !== 'gone' || owner === id) return { outcome: 'lost', reason: 'left' };
  if (status.cause.reason === 'removed') return null;
  if (status.cause.reason === 'closed') {
    return owner === shown.round.players[otherSeat(own.seat)].id ? { outcome: 'won', reason: 'host-left' } : null;
  }
  return { outcome: handedIn ? 'unknown' : 'lost', reason: 'left' };
}

/** With each game whose recording is at hand. `null` if there is none. */
function replayOf(
  { round, recordings, snapshots, own }: ClientRound,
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
  const winner = SEATS.find((index) => verdict && recorded[index]?.seat === verdict.winner) ?? null;
  return first ? { date, kind: 'match', players: [first, ...rest], winner } : null;
}

/** The history's row for one round, while it may still change. */
interface OpenRow {
  id: string;
  date: string;
  shown: ClientRound;
  /** What was last written for it, as JSON. */
  written: string;
  /** Whether the player's game had ended when the link was last up; `null` while it is up. */
  handedIn: boolean | null;
  finished: boolean;
}

/** Writes each game of a room into the history and the replays, as the client learns of it. */
export class MatchHistory {
  private row: OpenRow | null = null;

  constructor(
    private readonly services: Pick<Services, 'history' | 'replays' | 'surroundings'>,
    private readonly client: RoomClient,
  ) {
    client.subscribe(() => this.follow());
  }

  /** Nothing more will be heard of the present game. */
  async close(): Promise<void> {
    const { row } = this;
    if (!row || row.finished) return;
    row.finished = true;
    this.write(row, outcomeOf(this.client, row.handedIn === true));
    const phase = this.client.membership?.room.phase;
    const replay = replayOf(row.shown, phase?.kind === 'result' ? phase.verdict : null, row.date);
    if (replay) await this.services.replays.save(row.id, replay);
  }

  private follow(): void {
    const { shown, status, membership } = this.client;
    if (shown !== this.row?.shown) {
      // A game that gives way to the lobby with no verdict was aborted.
      if (this.row && !this.row.finished && !shown) this.write(this.row, null);
      const [id, date] = [this.services.surroundings.secret(), new Date().toISOString()];
      this.row = shown && { id, date, shown, written: 'null', handedIn: null, finished: false };
    }
    const { row } = this;
    if (!row) return;
    const { own, snapshots } = row.shown;
    if (status.kind === 'present') row.handedIn = null;
    else row.handedIn ??= own !== null && snapshots[own.seat].ending !== null;
    if (membership?.room.phase.kind === 'result') void this.close();
    else if (status.kind === 'gone' || row.written === 'null')
      this.write(row, outcomeOf(this.client, row.handedIn === true));
  }

  private write(row: OpenRow, outcome: Outcome | null): void {
    const { id, date } = row;
    const { own, round, snapshots } = row.shown;
    if (!own) return;
    const { seat } = own;
    const entry: PastGame | null = outcome && {
      id,
      date,
      opponent: round.players[otherSeat(seat)].name,
      setup: round.players[seat].setup,
      attacks: round.attacks,
      scores: [snapshots[seat].score, snapshots[otherSeat(seat)].score],
      ...outcome,
    };
    if (JSON.stringify(entry) === row.written) return;
    row.written = JSON.stringify(entry);
    this.services.history.update(({ games }) => ({
      games: [...(entry ? [entry] : []), ...games.filter((game) => game.id !== id)],
    }));
  }
}
