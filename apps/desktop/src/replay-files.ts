import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS, REPLAY_EXTENSION } from '@longbar/match';
import type { OpenedFile } from '@longbar/platform';
import { readText } from './read-text';

export function isReplayName(name: string): boolean {
  return name.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`);
}

export function replaysAmong(args: string[]): string[] {
  return args.filter((arg) => !arg.startsWith('--') && isReplayName(arg));
}

/** Takes a path, or the file URL that a Linux file manager passes in its place. */
export async function readReplayFile(place: string): Promise<OpenedFile> {
  let name = basename(place);
  try {
    const path = place.startsWith('file://') ? fileURLToPath(place) : place;
    name = basename(path);
    const found = await stat(path);
    if (!found.isFile()) return { name, fault: 'unreadable' };
    if (found.size > LIMITS.replayBytes) return { name, fault: 'too-large' };
    return { name, text: await readText(path) };
  } catch {
    return { name, fault: 'unreadable' };
  }
}

export interface Inbox {
  add(place: string): void;
  /** Files wait here while the page has no listener for them. */
  setAwaited(awaited: boolean): void;
}

export function openInbox(deliver: (file: OpenedFile) => void): Inbox {
  const waiting: OpenedFile[] = [];
  let awaited = false;
  let reading = Promise.resolve();
  const flush = (): void => {
    if (awaited) for (const file of waiting.splice(0)) deliver(file);
  };
  return {
    add(place) {
      reading = reading.then(async () => {
        waiting.push(await readReplayFile(place));
        flush();
      });
    },
    setAwaited(now) {
      awaited = now;
      flush();
    },
  };
}
