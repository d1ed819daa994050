import { planOf } from '../protocol/options';
import { formatResults, resultsOf } from '../room/formats/results';
import { formatRoom } from '../room/saved-room';
import type { RoomState } from '../room/state';

export interface RoomWriters {
  /** Keeps the room's state, whenever it changes outside play. `parseRoom` reads it. */
  save?(text: string): void;
  /** Keeps the event's results as JSON, at the start and whenever they change. */
  report?(text: string): void;
}

/** Hands the room's state and its results to their writers, each only if its text has changed. */
export class RoomFiles {
  private readonly written = { save: '', report: '' };
  private hasFinishedResults = false;

  constructor(private readonly writers: RoomWriters) {}

  save(state: RoomState): void {
    if (this.writers.save) this.write('save', formatRoom(state));
  }

  /** A finished event's results stay until the next event has something to show. */
  report({ event, matches, options }: RoomState): void {
    if (!this.writers.report) return;
    const open = matches.filter(({ over }) => !over);
    const named = open.map(({ players, wins }) => ({ players: players.map(({ name }) => name), wins }));
    const results = resultsOf(event, named);
    const isEmpty = results.standings.length + results.unfinished.length === 0;
    if (isEmpty && this.hasFinishedResults) return;
    this.hasFinishedResults = results.finished;
    this.write('report', formatResults(isEmpty ? { ...results, event: planOf(options).format } : results));
  }

  private write(file: keyof RoomWriters, text: string): void {
    if (text !== this.written[file]) this.writers[file]?.(text);
    this.written[file] = text;
  }
}
