import { type ClientState, otherSeat, type Table } from '@longbar/match';
import { randomId } from '../chance';
import { history } from '../stored/files';
import type { PastGame } from '../stored/history';
import { saveReplay } from '../stored/replays';
import { type Outcome, outcomeOf, replayOf } from './outcome';

interface Page {
  id: string;
  date: string;
  table: Table;
  /** The last entry written for it, as JSON. */
  written: string;
  /** Whether the player's game had ended when the link was last up; `null` while it is up. */
  handedIn: boolean | null;
  finished: boolean;
}

/** Writes each game of a room into the history and the replays, as the client learns of it. */
export class Chronicle {
  private page: Page | null = null;

  async note(state: ClientState): Promise<void> {
    const { visit } = state;
    if (!visit) return;
    if (visit.table !== this.page?.table) {
      // A game that gives way to the lobby with no verdict was aborted.
      if (this.page && !this.page.finished && !visit.table) this.write(this.page, null);
      const date = new Date().toISOString();
      this.page = visit.table && {
        id: randomId(),
        date,
        table: visit.table,
        written: 'null',
        handedIn: null,
        finished: false,
      };
    }
    const { page } = this;
    if (!page) return;
    const { own, snapshots } = page.table;
    if (state.kind === 'present') page.handedIn = null;
    else page.handedIn ??= own !== null && snapshots[own.seat].ending !== null;
    if (visit.room.phase.kind === 'result') await this.close(state);
    else if (state.kind === 'gone' || page.written === 'null')
      this.write(page, outcomeOf(state, page.handedIn === true));
  }

  /** Nothing more will be heard of the present game. */
  async close(state: ClientState): Promise<void> {
    const { page } = this;
    if (!page || page.finished) return;
    page.finished = true;
    this.write(page, outcomeOf(state, page.handedIn === true));
    const phase = state.visit?.room.phase;
    const replay = replayOf(page.table, phase?.kind === 'result' ? phase.verdict : null, page.date);
    if (replay) await saveReplay(page.id, replay);
  }

  private write(page: Page, outcome: Outcome | null): void {
    const { id, date, table } = page;
    if (!table.own) return;
    const { seat } = table.own;
    const entry: PastGame | null = outcome && {
      id,
      date,
      opponent: table.round.players[otherSeat(seat)].name,
      setup: table.round.players[seat].setup,
      attacks: table.round.attacks,
      scores: [table.snapshots[seat].score, table.snapshots[otherSeat(seat)].score],
      ...outcome,
    };
    if (JSON.stringify(entry) === page.written) return;
    page.written = JSON.stringify(entry);
    history.update(({ games }) => ({ games: [...(entry ? [entry] : []), ...games.filter((game) => game.id !== id)] }));
  }
}
