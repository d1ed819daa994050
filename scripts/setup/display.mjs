import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensurePrograms, hasDisplay, SetupFault } from '../../packages/launcher/src/index.mjs';

/**
 * Starts a program that prints a line when it is ready, and gives that line. The program ends with this process.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<string>}
 */
async function startService(program, args) {
  const service = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => service.kill());
  const [answer] = await Promise.race([once(service.stdout, 'data'), once(service, 'exit')]);
  if (!Buffer.isBuffer(answer)) throw new SetupFault(`${program} did not start.`);
  service.unref();
  /** @type {import('node:net').Socket} */ (service.stdout).unref();
  return answer.toString().trim();
}

/**
 * Gives this process and its children a virtual X11 display of their own.
 * @returns {Promise<void>}
 */
export async function startDisplay() {
  delete process.env.WAYLAND_DISPLAY;
  Object.assign(process.env, { XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' });
  await ensurePrograms(['Xvfb', 'openbox']);
  const flags = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
  process.env.DISPLAY = `:${await startService('Xvfb', flags)}`;
  // Without a window manager no window can be focused, minimised or made full screen.
  await startService('openbox', ['--sm-disable', '--startup', 'echo ready']);
}

/**
 * Gives this process and its children a virtual X11 display, unless they have a real one. Wayland does not count: it
 * tells a window neither its position nor that it is minimised, and the benchmark's probe cannot read its screen.
 * @returns {Promise<void>}
 */
export async function ensureDisplay() {
  const { WAYLAND_DISPLAY, XDG_SESSION_TYPE } = process.env;
  if (hasDisplay() && !WAYLAND_DISPLAY && XDG_SESSION_TYPE !== 'wayland') return;
  await startDisplay();
}
