// What marks a file as a replay.

/** The latest version. Each earlier one lacks only some optional fields and kinds, so the same schema reads them all. */
export const REPLAY_VERSION = 3;
export const REPLAY_EXTENSION = 'longbar';
export const REPLAY_FORMAT = 'longbar-replay';

/** `undefined` unless `file` is a web page that holds a replay. */
export function embeddedReplay(file: string): string | undefined {
  return /^\s*</.test(file) ? new RegExp(`id="${REPLAY_FORMAT}"[^<>]{0,100}>([^<]*)`).exec(file)?.[1] : undefined;
}
