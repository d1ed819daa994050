import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS, NGF_NAME, REPLAY_EXTENSION } from '@longbar/match';
import { type OpenedReplay, openedReplay } from '@longbar/platform';

export function isReplayName(name: string): boolean {
  return name.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`);
}

export function replaysAmong(args: string[]): string[] {
  return args.filter((arg) => !arg.startsWith('--') && (isReplayName(arg) || NGF_NAME.test(arg)));
}

/** Takes a path, or the file URL that a Linux file manager passes instead. */
export async function readReplayFile(pathOrUrl: string): Promise<OpenedReplay> {
  let name = basename(pathOrUrl);
  try {
    const path = pathOrUrl.startsWith('file://') ? fileURLToPath(pathOrUrl) : pathOrUrl;
    name = basename(path);
    const found = await stat(path);
    if (!found.isFile()) return { name, fault: 'unreadable' };
    if (found.size > LIMITS.replayBytes) return { name, fault: 'too-large' };
    return openedReplay(name, await readFile(path));
  } catch {
    return { name, fault: 'unreadable' };
  }
}
