import type { EventRecord, Replay } from '@longbar/match';

/** A module in the built game's folder, made from `apps/game/src/publish`. It runs in a page and in Node alike. */
export const PAGE_WRITER = 'page-writer.js';

export interface EventPage {
  html: string;
  /** How many of the event's games have no replay in the page. */
  missing: number;
}

export interface PageWriterModule {
  /** The page is in the first of `languages` that Longbar has. A writer is for one room, and packs each replay once. */
  createPageWriter(languages: readonly string[]): (record: EventRecord) => Promise<EventPage>;
  /** A page that plays one replay, and lets its reader race it. */
  writeReplayPage(languages: readonly string[], replay: Replay): string;
}

/** The name of the page's `meta` element that holds its event's id, or nothing while the event has no results. */
export const PAGE_EVENT = 'longbar-event';
