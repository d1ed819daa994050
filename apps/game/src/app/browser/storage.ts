import type { Storage, Stored } from '@longbar/platform';
import { createStore, del, get, keys, promisifyRequest, type UseStore, update } from 'idb-keyval';

/** Where 1.1.0 kept its texts: in local storage, under names that start with this. */
const OLD_PREFIX = 'longbar/';
/** In milliseconds. The lock of a tab that was killed is free after `lease`. */
const LOCK = { lease: 4000, timeout: 10_000, retry: 20 };

interface Lease {
  holder: number;
  since: number;
}

function asideOf(name: string): string {
  return `${name}.kept-${Date.now()}`;
}

/** Moves the texts of 1.1.0 into the database, all or none. One whose name is taken there is kept aside. */
async function moveOldTexts(old: Window['localStorage'], store: UseStore): Promise<void> {
  const texts = Object.entries<string>(old).filter(([key]) => key.startsWith(OLD_PREFIX));
  if (texts.length === 0) return;
  await store('readwrite', (table) => {
    for (const [key, text] of texts) {
      const name = key.slice(OLD_PREFIX.length);
      const found = table.get(name);
      found.onsuccess = () => table.put(text, (found.result ?? text) === text ? name : asideOf(name));
    }
    return promisifyRequest(table.transaction);
  });
  for (const [key] of texts) old.removeItem(key);
}

/**
 * A browser's texts, in IndexedDB. A page that is going hears no more from the database, and has only that moment to
 * save a running game. So from then on a read gives the text that was last seen, a lock is not waited for, and a write
 * is committed without waiting.
 */
export function browserStorage(window: Pick<Window, 'localStorage' | 'addEventListener'>): Storage {
  const store = createStore('longbar', 'texts');
  const holder = Math.random();
  /** The latest text of each file but the replays. */
  const seen = new Map<string, string | null>();
  const waiting = new Set<() => void>();
  let isGoing = false;
  let moving: Promise<void> | undefined;
  window.addEventListener('pagehide', () => {
    isGoing = true;
    for (const answer of waiting) answer();
  });

  /** `whileGoing` gives the answer that a page that is going gets at once, or `undefined` if there can be none. */
  async function attempt<Value>(
    work: () => Promise<Value>,
    whileGoing?: () => Value | undefined,
  ): Promise<Stored<Value>> {
    let answerNow = (): void => {};
    try {
      const value = await new Promise<Value | undefined>((resolve, reject) => {
        answerNow = () => resolve(whileGoing?.());
        waiting.add(answerNow);
        moving ??= moveOldTexts(window.localStorage, store).catch((error) => {
          moving = undefined;
          throw error;
        });
        moving.then(work).then(resolve, reject);
        if (isGoing) answerNow();
      });
      return value === undefined ? { ok: false, fault: 'other' } : { ok: true, value };
    } catch (error) {
      return { ok: false, fault: (error as Error | null)?.name === 'QuotaExceededError' ? 'quota' : 'other' };
    } finally {
      waiting.delete(answerNow);
    }
  }

  function see(name: string, text: string | null): null {
    if (name.endsWith('.json')) seen.set(name, text);
    return null;
  }

  async function read(name: string): Promise<string | null> {
    const text = (await get<string>(name, store)) ?? null;
    see(name, text);
    return text;
  }

  /** A transaction that is not committed by name is dropped with its page. */
  function change(action: (table: IDBObjectStore) => unknown): Promise<null> {
    return store('readwrite', (table) => {
      action(table);
      table.transaction.commit();
      return promisifyRequest(table.transaction).then(() => null);
    });
  }

  async function lock(name: string): Promise<null> {
    for (const start = Date.now(); Date.now() - start < LOCK.timeout && !isGoing; ) {
      let isMine = false;
      const take = (held?: Lease): Lease => {
        isMine = !held || held.holder === holder || Math.abs(Date.now() - held.since) > LOCK.lease;
        return held && !isMine ? held : { holder, since: Date.now() };
      };
      await update(`${name}.lock`, take, store);
      if (isMine) return null;
      await new Promise((resolve) => setTimeout(resolve, LOCK.retry));
    }
    throw new Error(`${name} stays locked`);
  }

  return {
    read: (name) =>
      attempt(
        () => read(name),
        () => seen.get(name),
      ),
    write: (name, text) =>
      attempt(
        () => change((table) => table.put(text, name)).then(() => see(name, text)),
        () => see(name, text),
      ),
    remove: (name) => attempt(() => del(name, store).then(() => null)),
    list: (folder) => attempt(async () => (await keys<string>(store)).filter((name) => name.startsWith(`${folder}/`))),
    lock: (name) =>
      attempt(
        () => lock(name),
        () => null,
      ),
    unlock: (name) =>
      attempt(
        () => change((table) => table.delete(`${name}.lock`)),
        () => null,
      ),
    copyAside: (name) =>
      attempt(async () => {
        const [copy, text] = [asideOf(name), await get<string>(name, store)];
        await change((table) => table.put(text, copy));
        return copy;
      }),
  };
}
