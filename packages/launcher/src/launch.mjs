import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findElectron } from './electron.mjs';
import { IS_ROOT, run, SetupFault } from './programs.mjs';
import { ensureLibraries } from './system-packages.mjs';

/** Chromium refuses to start as root with its sandbox on. Other users keep the sandbox. */
export const SANDBOX_FLAGS = IS_ROOT ? ['--no-sandbox'] : [];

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
 * Throws with advice if Electron cannot set up its sandbox, as on Ubuntu 24.04. Only starting Electron can tell, since
 * that depends on the kernel's settings, on AppArmor's profiles and on the mode of a file.
 * @param {import('./electron.mjs').Runtime} runtime
 * @returns {void}
 */
export function ensureSandbox({ program, folder }) {
  if (process.platform !== 'linux') return;
  const options = { env: electronEnvironment(), timeout: 20_000 };
  const { stderr } = spawnSync(program, ['--version', ...SANDBOX_FLAGS], options);
  if (!/SUID sandbox helper/.test(String(stderr))) return;
  const sandbox = join(folder, 'chrome-sandbox');
  const command = `sudo chown root "${sandbox}" && sudo chmod 4755 "${sandbox}"`;
  throw new SetupFault(`This system lets only root set up Electron's sandbox. Run this, then try again:\n  ${command}`);
}

/**
 * Opens the game, and gives its exit status once it has closed.
 * @param {string} app The folder of the built app.
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<number>}
 */
export async function launch(app, args, cwd) {
  const electron = await ensureElectron();
  const status = await run(electron.program, [app, ...SANDBOX_FLAGS, ...args], { cwd, env: electronEnvironment() });
  if (status !== 0) ensureSandbox(electron);
  return status;
}
