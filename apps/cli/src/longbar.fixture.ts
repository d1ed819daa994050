import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { expect, onTestFinished } from 'vitest';
import { build, CLI } from '../../../scripts/setup/build.mjs';
import { ROOT } from '../../../scripts/setup/checkout.mjs';

/** Test files run side by side, and one must not replace a build that another is running. */
export async function buildOnce(bundles) {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  const retries = { retries: 1200, minTimeout: 100, maxTimeout: 100 };
  const release = await lock(ROOT, { lockfilePath: join(ROOT, 'dist', '.lock'), retries });
  await build(bundles).finally(release);
}

await buildOnce(['cli']);

export function longbar(args, input = '', cwd = ROOT) {
  const options = { input, cwd, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 50_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

export function expectRefusal(args, cause, status = 1) {
  expect(longbar(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
}

export function startLongbar(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });
  // A room that is only asked to stop would still be saving while its folder is removed.
  onTestFinished(() => child.kill('SIGKILL') && once(child, 'close'));
  return child;
}

/** A file that lasts as long as the test. */
export function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'input'), content);
  return join(folder, 'input');
}
