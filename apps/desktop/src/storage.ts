import { constants, copyFile, readdir, readFile, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { decodeText, type Storage, type StorageFault, type Stored } from '@longbar/platform';
import PQueue from 'p-queue';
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
/** The end of the name of a file that is still being written, or whose writer was cut off. */
const UNFINISHED = /\.tmp-\w{16}$/;

export interface Disk extends Storage {
  /** Writes outside the data folder, where the player chose. */
  writeTo(path: string, text: string): Promise<Stored<null>>;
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
async function writeFile(path: string, text: string): Promise<null> {
  await (await import('atomically')).writeFile(path, text, { timeout: WRITE_TIMEOUT });
  return null;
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

  async function enqueue<Value>(job: () => Promise<Value>): Promise<Stored<Value>> {
    try {
      return { ok: true, value: await queue.add(job) };
    } catch (error) {
      log.write(`storage: ${error}`);
      return { ok: false, fault: FAULTS[codeOf(error)] ?? 'other' };
    }
  }

  return {
    read: (name) => enqueue(() => readFile(join(root, name)).then(decodeText, ifMissing(null))),
    write: (name, text) => enqueue(() => writeFile(join(root, name), text)),
    remove: (name) => enqueue(() => rm(join(root, name), { force: true }).then(() => null)),
    list: (folder) => enqueue(() => list(root, folder)),
    copyAside: (name) => enqueue(() => copyAside(root, name)),
    writeTo: (path, text) => enqueue(() => writeFile(path, text)),
  };
}
