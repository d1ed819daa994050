import type { Storage, Stored } from '@longbar/platform';
import i18next from 'i18next';
import type { Notices } from '../text/notices';
import { EVENTS_FORMAT, type PastEvent } from './events';
import { HISTORY_FORMAT, type PastGame } from './history';
import { PRACTICE_FORMAT, type Practice } from './practice';
import { PROGRESS_FORMAT, type Progress } from './progress';
import { ReplayStore } from './replay-store';
import { REVIEWS_FORMAT, type Reviews } from './reviews';
import { type HighScore, SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT, type Settings } from './settings';
import { STAYS_FORMAT, type Stay } from './stays';
import { StoredFile } from './stored-file';

/** All that the app keeps. */
export interface Stores {
  settings: StoredFile<Settings>;
  scores: StoredFile<{ scores: HighScore[] }>;
  history: StoredFile<{ games: PastGame[] }>;
  events: StoredFile<{ events: PastEvent[] }>;
  replays: ReplayStore;
  practice: StoredFile<Practice>;
  progress: StoredFile<Progress>;
  /** It is read on first use. */
  reviews: StoredFile<Reviews>;
  stays: StoredFile<{ stays: Stay[] }>;
}

/** With `isSmall`, as a browser's storage is, the oldest replays give way to whatever does not fit. */
export function createStores(given: Storage, notices: Notices, isSmall = false): Stores {
  async function makingRoom<Value>(write: () => Promise<Stored<Value>>): Promise<Stored<Value>> {
    let outcome = await write();
    while (!outcome.ok && outcome.fault === 'full' && (await replays.dropOldest())) outcome = await write();
    return outcome;
  }
  const storage: Storage = isSmall
    ? {
        ...given,
        write: (name, text) => makingRoom(() => given.write(name, text)),
        copyAside: (name) => makingRoom(() => given.copyAside(name)),
      }
    : given;
  const scores = new StoredFile(storage, notices, SCORES_FORMAT);
  const replays = new ReplayStore(storage, notices, scores);
  return {
    settings: new StoredFile(storage, notices, SETTINGS_FORMAT),
    scores,
    history: new StoredFile(storage, notices, HISTORY_FORMAT),
    events: new StoredFile(storage, notices, EVENTS_FORMAT),
    stays: new StoredFile(storage, notices, STAYS_FORMAT),
    practice: new StoredFile(storage, notices, PRACTICE_FORMAT),
    progress: new StoredFile(storage, notices, PROGRESS_FORMAT),
    reviews: new StoredFile(storage, notices, REVIEWS_FORMAT),
    replays,
  };
}

/** Those that are read at the launch. */
export function filesOf({
  settings,
  scores,
  history,
  events,
  replays,
  stays,
  practice,
  progress,
}: Stores): Pick<StoredFile<object>, 'load' | 'flush'>[] {
  return [settings, scores, history, events, replays.index, stays, practice, progress];
}

/** Tries once more to write all that is unsaved. */
export async function flushStores(stores: Stores): Promise<void> {
  await Promise.all([...filesOf(stores), stores.reviews].map((file) => file.flush()));
  // Last, since the others may have dropped replays to make room.
  await stores.replays.flush();
}

export function playerName({ settings }: Pick<Stores, 'settings'>): string {
  return settings.value.name || i18next.t('player.unnamed');
}
