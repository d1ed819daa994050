import { formatResults, resultsOf } from '../formats/results';
import { formatRoom, type SavedRoom } from '../saved/saved-room';

export interface RoomWriters {
  /** Keeps the saved part of the room's state, whenever it changes. `parseRoom` reads the text. */
  save?(text: string): void;
  /** Keeps the event's results as JSON, at the start and whenever they change. */
  report?(text: string): void;
}

/** Hands the room's state and its results to their writers. */
export class RoomFiles {
  private reported = '';
  private hasFinishedResults = false;

  constructor(private readonly writers: RoomWriters) {}

  write(saved: SavedRoom, before?: SavedRoom): void {
    if (saved !== before) this.writers.save?.(formatRoom(saved));
    if (this.writers.report && (saved.event !== before?.event || saved.verdicts !== before.verdicts))
      this.report(saved);
  }

  /** A finished event's results stay until the next event has something to show. */
  private report({ event, matches, options }: SavedRoom): void {
    const results = resultsOf(event, matches);
    const isEmpty = results.standings.length + results.unfinished.length === 0;
    if (isEmpty && this.hasFinishedResults) return;
    this.hasFinishedResults = results.finished;
    const text = formatResults(isEmpty ? { ...results, event: options.plan.format } : results);
    if (text !== this.reported) this.writers.report?.(text);
    this.reported = text;
  }
}
