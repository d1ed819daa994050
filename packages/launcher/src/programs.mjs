import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';

export const IS_ROOT = process.getuid?.() === 0;

/** An error that the user can fix. The message says how. */
export class SetupFault extends Error {}

/**
 * Set-up logs to standard error, so that standard output belongs to the command that it prepares.
 * @param {string} text
 * @returns {void}
 */
export function say(text) {
  console.error(`longbar: ${text}`);
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/**
 * Runs a program on this terminal and gives its exit status. SIGINT and SIGTERM are passed on to the program.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  // On Windows, Ctrl+C reaches the child by itself, and a signal from here would kill it before it has cleaned up.
  const passOn = (/** @type {NodeJS.Signals} */ signal) => process.platform === 'win32' || child.kill(signal);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupFault(`Cannot run ${program}: ${error.message}`)));
    child.on('exit', (status, signal) => resolve(status ?? 128 + (signal ? constants.signals[signal] : 0)));
  }).finally(() => process.off('SIGINT', passOn).off('SIGTERM', passOn));
}

/**
 * Runs a step of the set-up, which must succeed, and which may neither read standard input nor write standard output.
 * @param {string} failure What to say if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function runStep(failure, program, args, options = {}) {
  if ((await run(program, args, { stdio: ['ignore', 2, 2], ...options })) !== 0) throw new SetupFault(failure);
}

/**
 * Gives a task's exit status, or prints its `SetupFault` and gives 1.
 * @param {() => Promise<number>} task
 * @returns {Promise<number>}
 */
export async function exitStatusOf(task) {
  try {
    return await task();
  } catch (error) {
    if (!(error instanceof SetupFault)) throw error;
    say(error.message);
    return 1;
  }
}
