import type { Storage, Stored } from '@longbar/platform';

const PREFIX = 'longbar/';

async function attempt<Value>(work: () => Value): Promise<Stored<Value>> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    return { ok: false, fault: (error as Error).name === 'QuotaExceededError' ? 'full' : 'other' };
  }
}

export const storage: Storage = {
  read: (name) => attempt(() => localStorage.getItem(PREFIX + name)),
  write: (name, text) => attempt(() => localStorage.setItem(PREFIX + name, text) ?? null),
  remove: (name) => attempt(() => localStorage.removeItem(PREFIX + name) ?? null),
  list: (folder) =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(`${PREFIX}${folder}/`))
        .map((key) => key.slice(PREFIX.length)),
    ),
  // Local storage needs no lock: a page reads, changes and writes it without yielding to another tab.
  lock: () => attempt(() => null),
  unlock: () => attempt(() => null),
  copyAside: (name) =>
    attempt(() => {
      const copy = `${name}.damaged-${Date.now()}`;
      localStorage.setItem(PREFIX + copy, localStorage.getItem(PREFIX + name) ?? '');
      return copy;
    }),
};
