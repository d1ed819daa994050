import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron } from './electron.mjs';
import { IS_ROOT, run, say } from './programs.mjs';
import { ensureLibraries } from './system-packages.mjs';

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const SANDBOX_FLAGS = IS_ROOT ? ['--no-sandbox'] : [];

const SET_USER_ID = 0o4000;
const UBUNTU_SANDBOX_BAN = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** @returns {boolean} */
export function hasDisplay() {
  return ['win32', 'darwin'].includes(process.platform) || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * Finds an Electron, and makes sure that this system can run it.
 * @returns {Promise<import('./electron.mjs').Runtime>}
 */
export async function ensureElectron() {
  const runtime = await findElectron();
  await ensureLibraries(runtime.program);
  return runtime;
}

/**
 * Editors that are built on Electron leave ELECTRON_RUN_AS_NODE in their terminals, and with it no window opens.
 * @returns {Record<string, string>}
 */
export function electronEnvironment() {
  const { ELECTRON_RUN_AS_NODE: _, ...rest } = process.env;
  return /** @type {Record<string, string>} */ (rest);
}

/**
 * @param {string} folder
 * @returns {void}
 */
function explainSandbox(folder) {
  const sandbox = join(folder, 'chrome-sandbox');
  const banned = existsSync(UBUNTU_SANDBOX_BAN) && readFileSync(UBUNTU_SANDBOX_BAN, 'utf8').trim() === '1';
  if (IS_ROOT || !banned || !existsSync(sandbox) || statSync(sandbox).mode & SET_USER_ID) return;
  const command = `sudo chown root "${sandbox}" && sudo chmod 4755 "${sandbox}"`;
  say(`This system lets only root set up Electron's sandbox. Run this, then try again:\n  ${command}`);
}

/**
 * Opens the game, and gives its exit status once it has closed.
 * @param {string} app The folder of the built app.
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<number>}
 */
export async function launch(app, args, cwd) {
  const { program, folder } = await ensureElectron();
  const status = await run(program, [app, ...SANDBOX_FLAGS, ...args], { cwd, env: electronEnvironment() });
  if (status !== 0) explainSandbox(folder);
  return status;
}
