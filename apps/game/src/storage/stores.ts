import type { Storage, Stored } from '@longbar/platform';
import i18next from 'i18next';
import type { Notices } from '../text/notices';
import { EVENTS_FORMAT } from './events';
import { type FileFormat, type OtherFiles, StoredFile } from './file/stored-file';
import { HISTORY_FORMAT } from './history';
import { PRACTICE_FORMAT } from './practice';
import { PROGRESS_FORMAT } from './progress';
import { REPLAY_INDEX_FORMAT } from './replay-index';
import { ReplayStore } from './replay-store';
import { REVIEWS_FORMAT } from './reviews';
import { SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT } from './settings';
import { STAYS_FORMAT } from './stays';

/** Every JSON file that the page keeps. A row here gives it a store, which is loaded and flushed with the others. */
export const FORMATS = {
  settings: SETTINGS_FORMAT,
  scores: SCORES_FORMAT,
  history: HISTORY_FORMAT,
  events: EVENTS_FORMAT,
  replayIndex: REPLAY_INDEX_FORMAT,
  practice: PRACTICE_FORMAT,
  progress: PROGRESS_FORMAT,
  reviews: REVIEWS_FORMAT,
  stays: STAYS_FORMAT,
};
type Key = keyof typeof FORMATS;
const KEYS = Object.keys(FORMATS) as Key[];

type Files = { [K in Key]: StoredFile<(typeof FORMATS)[K]['defaults']> };
export type Stores = Files & { replays: ReplayStore };

/** When a browser's storage is full, the oldest replays are deleted until a write fits. Even kept ones make way for records. */
export function createStores(given: Storage, notices: Notices): Stores {
  async function makingRoom<Value>(name: string, write: () => Promise<Stored<Value>>): Promise<Stored<Value>> {
    const isRecord = !name.startsWith('replays') && name !== REVIEWS_FORMAT.name;
    let outcome = await write();
    while (!outcome.ok && outcome.fault === 'quota' && (await replays.dropOldest(isRecord))) outcome = await write();
    return outcome;
  }
  const storage: Storage = {
    ...given,
    write: (name, text) => makingRoom(name, () => given.write(name, text)),
    copyAside: (name) => makingRoom(name, () => given.copyAside(name)),
    lock: (name) => makingRoom(name, () => given.lock(name)),
  };
  const other = ((format: unknown) => files[KEYS.find((key) => FORMATS[key] === format) as Key].value) as OtherFiles;
  const open = (format: FileFormat<object>): unknown => new StoredFile(storage, notices, format, other);
  const files = Object.fromEntries(KEYS.map((key) => [key, open(FORMATS[key])])) as Files;
  const replays = new ReplayStore(storage, notices, files.replayIndex, files.scores);
  return { ...files, replays };
}

/** Reads the files that the launch needs. Progress comes last, because its migration looks at the others. */
export async function loadStores(stores: Stores): Promise<void> {
  await Promise.all(KEYS.filter((key) => !FORMATS[key].lazy && key !== 'progress').map((key) => stores[key].load()));
  await stores.progress.load();
}

/** Tries once more to write all that is unsaved. */
export async function flushStores(stores: Stores): Promise<void> {
  await Promise.all(KEYS.map((key) => stores[key].flush()));
  // Replays come last, because writing the other files may have deleted some to make room.
  await stores.replays.flush();
}

export function playerName({ settings }: Pick<Stores, 'settings'>): string {
  return settings.value.name || i18next.t('player.unnamed');
}
