// Where the files of everyone but the first person lie: `scores.json` is `people/ID.scores.json`, and
// `replays/GAME.longbar` is `people/ID.replays.GAME.longbar`. A stored name can have only one folder.
import type { Storage, Stored } from '@longbar/platform';

const FOLDER = 'people';

function prefixOf(id: string): string {
  return `${FOLDER}/${id}.`;
}

async function listed(storage: Storage, pick: (name: string) => string | []): Promise<Stored<string[]>> {
  const names = await storage.list(FOLDER);
  return names.ok ? { ok: true, value: names.value.flatMap(pick) } : names;
}

/** One person's part of the storage, under the names that the first person's files have. */
export function storageOf(storage: Storage, id: string): Storage {
  const placeOf = (name: string): string => prefixOf(id) + name.replace('/', '.');
  return {
    read: (name) => storage.read(placeOf(name)),
    write: (name, text) => storage.write(placeOf(name), text),
    remove: (name) => storage.remove(placeOf(name)),
    copyAside: (name) => storage.copyAside(placeOf(name)),
    lock: (name) => storage.lock(placeOf(name)),
    unlock: (name) => storage.unlock(placeOf(name)),
    list(folder) {
      const start = placeOf(`${folder}/`);
      return listed(storage, (name) => (name.startsWith(start) ? `${folder}/${name.slice(start.length)}` : []));
    },
  };
}

/** The full names of a person's files, with any copies that were kept aside. */
export function filesOf(storage: Storage, id: string): Promise<Stored<string[]>> {
  return listed(storage, (name) => (name.startsWith(prefixOf(id)) ? name : []));
}

/** The ids of the people who have files. */
export async function idsWithFiles(storage: Storage): Promise<string[]> {
  const ids = await listed(storage, (name) => /\/([\da-f]{16})\./.exec(name)?.[1] ?? []);
  return ids.ok ? [...new Set(ids.value)] : [];
}
