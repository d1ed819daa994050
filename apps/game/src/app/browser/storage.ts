import type { Storage, Stored } from '@longbar/platform';
import { createStore, del, get, keys, promisifyRequest, set, type UseStore, update } from 'idb-keyval';

/** The prefixes of names in local storage: of the texts that 1.1.0 kept there, and of those that a page left as it went. */
const OLD = 'longbar/';
const LEFT = 'longbar-left/';
/** In milliseconds. The lock of a tab that was killed is free after `lease`. */
const LOCK = { lease: 2000, timeout: 10_000, retry: 20 };

interface Lease {
  holder: number;
  since: number;
}

function asideOf(name: string): string {
  return `${name}.kept-${Date.now()}`;
}

/** Moves texts from local storage into the database, all or none. One of 1.1.0 whose name is taken there is kept aside. */
async function takeOver(local: Window['localStorage'], store: UseStore): Promise<void> {
  const keys = Object.keys(local).filter((key) => key.startsWith(OLD) || key.startsWith(LEFT));
  if (keys.length === 0) return;
  const texts = new Map(keys.map((key) => [key, local.getItem(key)]));
  await store('readwrite', (table) => {
    for (const [key, text] of texts) {
      const name = key.slice(key.indexOf('/') + 1);
      const found = table.get(name);
      found.onsuccess = () =>
        table.put(text, key.startsWith(LEFT) || (found.result ?? text) === text ? name : asideOf(name));
    }
    return promisifyRequest(table.transaction);
  });
  for (const [key, text] of texts) if (local.getItem(key) === text) local.removeItem(key);
}

/**
 * A browser's texts, in IndexedDB. A page that is going hears no more from the database, and has only that moment to
 * save a running game. So from then on a read gives the text that was last seen, a lock is not waited for, and a write
 * goes to local storage, from which the next page takes it.
 */
export function browserStorage(window: Pick<Window, 'localStorage' | 'addEventListener'>): Storage {
  const store = createStore('longbar', 'texts');
  const holder = Math.random();
  /** The latest text of each file but the replays. */
  const seen = new Map<string, string | null>();
  const waiting = new Set<() => void>();
  let isGoing = false;
  let takingOver: Promise<void> | undefined;
  window.addEventListener('pagehide', () => {
    isGoing = true;
    for (const answer of waiting) answer();
  });

  /** `whileGoing` gives the answer that a page that is going gets at once, or `undefined` if there can be none. */
  async function attempt<Value>(
    work: () => Promise<Value>,
    whileGoing?: () => Value | undefined,
  ): Promise<Stored<Value>> {
    let answerNow = (): unknown => undefined;
    try {
      const value = await new Promise<Value | undefined>((resolve, reject) => {
        answerNow = () => Promise.resolve().then(whileGoing).then(resolve, reject);
        waiting.add(answerNow);
        if (isGoing) answerNow();
        else {
          takingOver ??= takeOver(window.localStorage, store).finally(() => (takingOver = undefined));
          takingOver.then(work).then(resolve, reject);
        }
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
        () => set(name, text, store).then(() => see(name, text)),
        () => window.localStorage.setItem(LEFT + name, text) ?? see(name, text),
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
        () => del(`${name}.lock`, store).then(() => null),
        () => null,
      ),
    copyAside: (name) =>
      attempt(async () => {
        const [copy, text] = [asideOf(name), await get<string>(name, store)];
        await set(copy, text, store);
        return copy;
      }),
  };
}
