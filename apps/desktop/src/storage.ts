import { constants, copyFile, readdir, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Storage, StorageFault, Stored } from '@longbar/platform';
import type { WriteOptions } from 'atomically';
import type { Log } from './log';
import { readText } from './read-text';

const FAULTS: Readonly<Record<string, StorageFault>> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
};

/** How long a write is tried again, in milliseconds. A virus scanner on Windows holds a new file for a moment. */
const WRITE_PATIENCE = 1000;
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
async function writeFile(path: string, text: string, options: WriteOptions): Promise<void> {
  await (await import('atomically')).writeFile(path, text, options);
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
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Value>(job: () => Promise<Value>): Promise<Stored<Value>> {
    const done = queue.then(job).then(
      (value): Stored<Value> => ({ ok: true, value }),
      (error): Stored<Value> => {
        log.write(`storage: ${error}`);
        return { ok: false, fault: FAULTS[codeOf(error)] ?? 'other' };
      },
    );
    queue = done;
    return done;
  }

  const writeTo: Disk['writeTo'] = (path, text) =>
    inTurn(() => writeFile(path, text, { timeout: WRITE_PATIENCE }).then(() => null));

  return {
    read: (name) => inTurn(() => readText(join(root, name)).catch(ifMissing(null))),
    write: (name, text) => writeTo(join(root, name), text),
    remove: (name) => inTurn(() => rm(join(root, name), { force: true }).then(() => null)),
    list: (folder) => inTurn(() => list(root, folder)),
    copyAside: (name) => inTurn(() => copyAside(root, name)),
    writeTo,
  };
}
