// Plays in Firefox and WebKit. They run apart from the other end-to-end tests, so that they can be cut off from the network.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { exitStatusOf, run, say } from '../packages/launcher/src/index.mjs';
import { findEngines } from './setup/browser.mjs';
import { build } from './setup/build.mjs';
import { ROOT, toolCommand } from './setup/checkout.mjs';

/** Runs the command that follows in a network namespace that has only loopback. */
const CUT_OFF = ['-rn', 'sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];

process.exitCode = await exitStatusOf(async () => {
  await build(['game', 'cli']);
  const engines = await findEngines();
  // In the namespace every user is root, and Playwright's cache for root may belong to the real one.
  const cache = join(ROOT, 'node_modules', '.cache', 'playwright');
  const env = { ...process.env, LONGBAR_ENGINES: JSON.stringify(engines), PWTEST_CACHE_DIR: cache };
  const options = { cwd: ROOT, env };
  const config = ['--config', 'e2e/engines/playwright.config.ts'];
  const args = toolCommand('@playwright/test', ['playwright', 'test', ...config, ...process.argv.slice(2)]);
  if (spawnSync('unshare', [...CUT_OFF, 'true']).status === 0)
    return run('unshare', [...CUT_OFF, process.execPath, ...args], options);
  say('No network namespace can be made here, so only their own settings keep the browsers off the network.');
  return run(process.execPath, args, options);
});
