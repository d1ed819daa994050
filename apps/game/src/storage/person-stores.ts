import type { Storage, Stored } from '@longbar/platform';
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

/** The JSON files that each person has. A row here gives one a store, which is loaded and flushed with the others. */
export const PERSON_FORMATS = {
  settings: SETTINGS_FORMAT,
  scores: SCORES_FORMAT,
  history: HISTORY_FORMAT,
  events: EVENTS_FORMAT,
  replayIndex: REPLAY_INDEX_FORMAT,
  practice: PRACTICE_FORMAT,
  progress: PROGRESS_FORMAT,
  reviews: REVIEWS_FORMAT,
};
type Key = keyof typeof PERSON_FORMATS;
const KEYS = Object.keys(PERSON_FORMATS) as Key[];

export type PersonValues = { [K in Key]: (typeof PERSON_FORMATS)[K]['defaults'] };
type Files = { [K in Key]: StoredFile<PersonValues[K]> };
export type PersonStores = Files & { replays: ReplayStore };

/** When a browser's storage is full, the oldest replays are deleted until a write fits. Even kept ones make way for records. */
export function makingRoom(given: Storage, replays: () => ReplayStore): Storage {
  async function retry<Value>(name: string, write: () => Promise<Stored<Value>>): Promise<Stored<Value>> {
    const isRecord = !name.startsWith('replays') && name !== REVIEWS_FORMAT.name;
    let outcome = await write();
    while (!outcome.ok && outcome.fault === 'quota' && (await replays().dropOldest(isRecord))) outcome = await write();
    return outcome;
  }
  return {
    ...given,
    write: (name, text) => retry(name, () => given.write(name, text)),
    copyAside: (name) => retry(name, () => given.copyAside(name)),
    lock: (name) => retry(name, () => given.lock(name)),
  };
}

export function createPersonStores(given: Storage, notices: Notices): PersonStores {
  const storage = makingRoom(given, () => replays);
  const other = ((format: unknown) =>
    files[KEYS.find((key) => PERSON_FORMATS[key] === format) as Key].value) as OtherFiles;
  const open = (format: FileFormat<object>): unknown => new StoredFile(storage, notices, format, other);
  const files = Object.fromEntries(KEYS.map((key) => [key, open(PERSON_FORMATS[key])])) as Files;
  const replays: ReplayStore = new ReplayStore(storage, notices, files.replayIndex, files.scores);
  return { ...files, replays };
}

/** Reads all but the lazy files. Progress comes last, because its migration looks at the others. */
export async function loadPersonStores(stores: PersonStores): Promise<void> {
  const keys = KEYS.filter((key) => !PERSON_FORMATS[key].lazy && key !== 'progress');
  await Promise.all(keys.map((key) => stores[key].load()));
  await stores.progress.load();
}

export async function flushPersonStores(stores: PersonStores): Promise<void> {
  await Promise.all(KEYS.map((key) => stores[key].flush()));
  // Replays come last, because writing the other files may have deleted some to make room.
  await stores.replays.flush();
}
