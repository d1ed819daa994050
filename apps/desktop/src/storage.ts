import { randomBytes } from 'node:crypto';
import { constants, copyFile, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as wait } from 'node:timers/promises';
import { decodeText, type Storage, type StorageFault, type Stored } from '@longbar/platform';
import PQueue from 'p-queue';
import { FileLocks } from './file-locks';
import type { Log } from './log';

const FAULTS: Readonly<Record<string, StorageFault>> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
};

/**
 * How long `atomically` retries a step that fails with EPERM, EACCES or EBUSY, in milliseconds. A virus scanner on
 * Windows can hold up the rename of a new file for seconds. Elsewhere those errors nearly always last.
 */
const WRITE_TIMEOUT = process.platform === 'win32' ? 5000 : 1000;
/** The suffix of a temporary file, which is still being written or was abandoned. Captures the writer's pid. */
const UNFINISHED = /\.tmp-(\d{10})[\da-f]{6}$/;
/** No write takes this long, in milliseconds, unless its process is suspended. */
export const ABANDONED_AFTER = 60_000;
const LOCK_TIMEOUT = 10_000;
const LOCK_RETRY = 20;

export interface Disk extends Storage {
  /** Writes outside the data folder, where the player chose. */
  writeTo(path: string, content: string | Uint8Array): Promise<Stored<null>>;
  /** Releases the page's locks, and fails those that it still waits for. */
  unlockAll(): Promise<unknown>;
  /** Removes the temporary files of writes that were cut off. */
  removeAbandoned(): Promise<unknown>;
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

function ifMissing<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (codeOf(error) === 'ENOENT') return value;
    throw error;
  };
}

async function list(root: string, folder: string): Promise<string[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(ifMissing([]));
  const texts = entries.filter((entry) => entry.isFile() && isStoredName(entry.name) && !UNFINISHED.test(entry.name));
  return texts.map(({ name }) => `${folder}/${name}`).sort();
}

/** The library is loaded at the first write, which keeps it out of the launch. */
async function writeFile(path: string, content: string | Uint8Array): Promise<null> {
  const tmpCreate = (target: string): string =>
    `${target}.tmp-${String(process.pid).padStart(10, '0')}${randomBytes(3).toString('hex')}`;
  // Given a text, the library would take a short write on a filling disk for a whole one. It writes a stream to its end.
  await (await import('atomically')).writeFile(path, Readable.from([content]), { timeout: WRITE_TIMEOUT, tmpCreate });
  return null;
}

function isOtherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Checks the age as well as the pid: 1.0.0 put a time in the pid's place, and the writer may be on another machine. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(ifMissing([]))) {
    const writer = UNFINISHED.exec(name)?.[1];
    if (!writer || isOtherProcess(Number(writer))) continue;
    const found = await stat(join(folder, name)).catch(ifMissing(null));
    if (found?.isFile() && Date.now() - found.mtimeMs >= ABANDONED_AFTER) await rm(join(folder, name), { force: true });
  }
}

async function copyAside(root: string, name: string): Promise<string> {
  const ending = posix.extname(name);
  for (let count = 1; ; count++) {
    const copy = `${name.slice(0, name.length - ending.length)}.kept-${count}${ending}`;
    try {
      await copyFile(join(root, name), join(root, copy), constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

export function isStoredName(name: string): boolean {
  const parts = name.split('/');
  return parts.length <= 2 && parts.every((part) => /^[a-z0-9][a-z0-9.-]*$/.test(part));
}

export function openDisk(root: string, log: Pick<Log, 'write'>): Disk {
  const queue = new PQueue({ concurrency: 1 });
  const locks = new FileLocks((error) => log.write(`storage: lost a lock: ${error}`));
  let pageCount = 0;

  async function enqueue<Value>(job: () => Promise<Value>): Promise<Stored<Value>> {
    try {
      return { ok: true, value: await queue.add(job) };
    } catch (error) {
      log.write(`storage: ${error}`);
      return { ok: false, fault: FAULTS[codeOf(error)] ?? 'other' };
    }
  }

  /** Waits outside the queue between attempts, so that other files can be read and written meanwhile. */
  async function lock(name: string): Promise<Stored<null>> {
    const page = pageCount;
    for (let waited = 0; waited < LOCK_TIMEOUT && page === pageCount; waited += LOCK_RETRY) {
      const taken = await enqueue(() => locks.tryLock(join(root, name)));
      if (!taken.ok) return taken;
      if (taken.value) return { ok: true, value: null };
      await wait(LOCK_RETRY);
    }
    log.write(`storage: gave up waiting for the lock on ${name}`);
    return { ok: false, fault: 'other' };
  }

  return {
    read: (name) => enqueue(() => readFile(join(root, name)).then(decodeText, ifMissing(null))),
    write: (name, text) => enqueue(() => writeFile(join(root, name), text)),
    remove: (name) => enqueue(() => rm(join(root, name), { force: true }).then(() => null)),
    list: (folder) => enqueue(() => list(root, folder)),
    copyAside: (name) => enqueue(() => copyAside(root, name)),
    lock,
    unlock: (name) => enqueue(() => locks.unlock(join(root, name)).then(() => null)),
    unlockAll() {
      pageCount++;
      return enqueue(() => locks.unlockAll());
    },
    removeAbandoned: () =>
      enqueue(() => Promise.all(['', 'replays', 'people'].map((folder) => removeAbandoned(join(root, folder))))),
    writeTo: (path, content) => enqueue(() => writeFile(path, content)),
  };
}
