import fs from 'node:fs/promises';
import { setTimeout as wait } from 'node:timers/promises';

// On Windows, a virus scanner holds new files open for a while, and their folder can then be neither moved nor removed.
const RETRIES = { maxRetries: 20, retryDelay: 100 };
const HELD = ['EPERM', 'EACCES', 'EBUSY'];

/**
 * Renames a file or folder. On Windows it keeps trying for about 20 seconds.
 * @param {string} from
 * @param {string} to
 * @param {NodeJS.Platform} [system]
 * @returns {Promise<void>}
 */
export async function move(from, to, system = process.platform) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      const { code = '' } = /** @type {NodeJS.ErrnoException} */ (error);
      if (system !== 'win32' || !HELD.includes(code) || attempt > RETRIES.maxRetries) throw error;
      await wait(attempt * RETRIES.retryDelay);
    }
  }
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
export function removeFolder(folder) {
  return fs.rm(folder, { recursive: true, force: true, ...RETRIES });
}
