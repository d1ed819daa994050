import { type ClientRound, otherSeat, type RoomClient } from '@longbar/match';
import type { PastGame } from '../storage/history';
import type { Services } from '../ui/services';
import { type Outcome, outcomeOf, replayOf } from './outcome';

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
