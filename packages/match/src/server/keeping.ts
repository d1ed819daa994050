import { type EventResults, resultsOf } from '../formats/results';
import type { RoomEvent } from '../model/event';
import type { KeptGame } from '../protocol/messages';
import type { Replay } from '../replay/replay';
import type { SavedRoom } from '../saved/saved-room';

/** An event, and the way to its games. */
export interface EventRecord {
  /** The id of the room that it was played in. */
  room: string;
  event: RoomEvent;
  /** `null` if there is none. */
  replayOf(game: KeptGame): Promise<Replay | null>;
}

/** Stores a room. It writes in the background, and tries a failed write again by itself. */
export interface Keeper {
  keepRoom(saved: SavedRoom): void;
  /** Called at the start, and whenever the results may have changed. */
  keepResults?(results: EventResults): void;
  /** Called at the start, and whenever the event has changed. */
  keepPage?(record: EventRecord): void;
  keepReplay(id: string, text: string): void;
  /** `null` if there is none. */
  readReplay(id: string): Promise<string | null>;
  /** Calls back once all that it has been given so far has been written, or has failed to be. */
  whenTried(callback: () => void): void;
  /** Whether the latest try left anything unwritten. */
  readonly hasFailed: boolean;
}

/** For a room that ends with its process. */
export const NO_KEEPER: Keeper = {
  keepRoom() {},
  keepReplay() {},
  readReplay: async () => null,
  whenTried: (callback) => callback(),
  hasFailed: false,
};

const RESULTS = ['id', 'duels', 'races', 'attempts', 'windowPhase', 'qualified', 'withdrawn', 'ended'] as const;

/** Hands a room's changes to its keeper, and holds back the news of a result until the keeper has tried to save it. */
export class Keeping {
  private hasFinishedResults = false;
  /** How many changes of the results have yet to be tried. */
  private untried = 0;
  private readonly waiting = new Set<() => void>();

  constructor(
    readonly keeper: Keeper,
    private readonly findReplay: (room: string, game: KeptGame) => Promise<Replay | null>,
  ) {}

  keep(saved: SavedRoom, before?: SavedRoom): void {
    if (saved === before) return;
    const { event, verdicts } = saved;
    this.keeper.keepRoom(saved);
    if (event !== before?.event || verdicts !== before.verdicts) this.keepResults(saved, before);
    if (!before || (verdicts === before.verdicts && RESULTS.every((key) => event[key] === before.event[key]))) return;
    this.untried += 1;
    this.keeper.whenTried(() => {
      this.untried -= 1;
      for (const tell of this.waiting) if (this.untried === 0 && this.waiting.delete(tell)) tell();
    });
  }

  /** Calls `tell` at once, or else when every result so far has been tried. A function that is waiting already waits once. */
  whenKept(tell: () => void): void {
    if (this.untried === 0) tell();
    else this.waiting.add(tell);
  }

  /** A finished event's results stay until the next event has something to show. */
  private keepResults({ id, event, matches, options }: SavedRoom, before?: SavedRoom): void {
    if (!this.keeper.keepResults) return;
    const results = resultsOf(event, id, matches);
    const isEmpty = results.standings.length + results.unfinished.length === 0;
    if (isEmpty && this.hasFinishedResults) return;
    this.hasFinishedResults = results.finished;
    this.keeper.keepResults(isEmpty ? { ...results, event: options.plan.format } : results);
    if (event === before?.event) return;
    const shown = isEmpty ? { ...event, plan: { ...event.plan, title: options.plan.title } } : event;
    this.keeper.keepPage?.({ room: id, event: shown, replayOf: (game) => this.findReplay(id, game) });
  }
}
