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

function rotateIfFull(path: string, oldPath: string): void {
  try {
    if (statSync(path).size >= LOG_BYTES) renameSync(path, oldPath);
  } catch {
    // There is no log yet, or a virus scanner holds it. The next entry tries again.
  }
}

export function startLog(folder: string): Log {
  const path = join(folder, 'longbar.log');
  const write = (message: string): void => {
    // Written at once, since the entry that matters most is the last one before a crash.
    try {
      mkdirSync(folder, { recursive: true });
      rotateIfFull(path, join(folder, 'longbar.old.log'));
      appendFileSync(path, formatEntry(message));
    } catch {
      // A full or read-only disk must not stop the game.
      process.stderr.write(formatEntry(message));
    }
  };
  return { path, write };
}
