import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** At this size the log is renamed to longbar.old.log, replacing the one before. */
export const LOG_BYTES = 256 * 1024;
const ENTRY_LENGTH = 4000;

export interface Log {
  path: string;
  write(message: string): void;
}

/** Further lines are indented and control characters spelled out, so that no message can pose as another entry. */
function formatEntry(message: string): string {
  const text = message
    .slice(0, ENTRY_LENGTH)
    .replace(/\p{Cc}/gu, (character) => (character === '\n' ? '\n  ' : encodeURIComponent(character)));
  return `${new Date().toISOString()} ${text}\n`;
}

export function startLog(folder: string): Log {
  const path = join(folder, 'longbar.log');
  const write = (message: string): void => {
    // Written at once, since the entry that matters most is the last one before a crash.
    try {
      mkdirSync(folder, { recursive: true });
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size >= LOG_BYTES) renameSync(path, join(folder, 'longbar.old.log'));
      appendFileSync(path, formatEntry(message));
    } catch {
      // A full or read-only disk must not stop the game.
      process.stderr.write(formatEntry(message));
    }
  };
  return { path, write };
}
