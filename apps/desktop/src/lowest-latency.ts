import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAUNCH_FILE } from '@longbar/platform';

/** Lets Chromium paint each change at once. An animation-frame loop or a CSS animation would then take a whole core. */
export const LOWEST_LATENCY_SWITCH = 'disable-frame-rate-limit';

/** The page writes the file, and reports any damage to it. */
export function wantsLowestLatency(dataFolder: string): boolean {
  try {
    return JSON.parse(readFileSync(join(dataFolder, LAUNCH_FILE), 'utf8').trim()).lowestLatency === true;
  } catch {
    return false;
  }
}
