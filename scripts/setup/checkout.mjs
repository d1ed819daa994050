import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run, runStep, SetupFault, say } from '../../packages/launcher/src/index.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Where npm was called. It runs scripts in the root, but the user's paths are relative to this folder. */
export const CALLED_FROM = process.env.INIT_CWD ?? process.cwd();

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/**
 * @param {string} path From the root.
 * @returns {any}
 */
export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this record last, so an install that was cut short has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(ROOT, record))) return false;
  const [wanted, present] = /** @type {[Lock, Lock]} */ ([readJson('package-lock.json'), readJson(record)]);
  return Object.entries(wanted.packages).every(([path, { version, optional }]) => {
    if (path === '' || optional) return true;
    return path in present.packages && present.packages[path]?.version === version && existsSync(join(ROOT, path));
  });
}

/**
 * The tools load ES modules with `require`, which Node 21 and early Node 22 cannot do.
 * @param {string} version
 * @returns {void}
 */
export function checkNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new SetupFault(`Node 20 from 20.19, or Node 22.12 or later, is needed, and this is ${version}.`);
}

/**
 * Installs the packages of the lock file, unless they are there.
 * @returns {Promise<void>}
 */
export async function install() {
  checkNode(process.versions.node);
  if (isInstalled()) return;
  // Node cannot start Windows' npm.cmd without a shell, but it can run the script behind it.
  const npm = process.env.npm_execpath;
  if (!npm) throw new SetupFault('The packages are not installed. Run this through npm, or run "npm install" first.');
  say('Installing the packages.');
  // These undo the user's settings, and what "npm pack --dry-run", "npm install -g" and NODE_ENV=production hand down.
  const overrides = ['--no-dry-run', '--no-global', '--include=dev', '--include=optional', '--no-engine-strict'];
  const args = [
    npm,
    'install',
    ...overrides,
    '--no-save',
    '--ignore-scripts',
    '--loglevel=error',
    '--no-audit',
    '--no-fund',
  ];
  // npm copies this setting from an .npmrc into a script's environment, but refuses to install when it finds it there.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_allow.scripts$/i.test(name)),
  );
  await runStep('The packages could not be installed.', process.execPath, args, { cwd: ROOT, env });
}

/**
 * An installed package's command as arguments for Node, which can run the script behind it on any system.
 * @param {string} name The package.
 * @param {[command: string, ...args: string[]]} commandLine
 * @returns {string[]}
 */
export function toolCommand(name, [command, ...args]) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return [join(ROOT, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]), ...args];
}

/**
 * @param {string} name The package.
 * @param {[command: string, ...args: string[]]} commandLine
 * @returns {Promise<number>}
 */
export function runTool(name, commandLine) {
  return run(process.execPath, toolCommand(name, commandLine), { cwd: ROOT });
}
