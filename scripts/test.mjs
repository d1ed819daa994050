// Runs the checks for every commit, or with `full` the slow rest.
import { exitStatusOf, run, SetupFault, say } from '../packages/launcher/src/index.mjs';
import { install, ROOT, runTool } from './setup/checkout.mjs';

/** @type {(...args: string[]) => () => Promise<number>} */
const script =
  (...args) =>
  () =>
    run(process.execPath, args, { cwd: ROOT });

const QUICK = {
  'style, imports and types': script('scripts/lint.mjs'),
  'the units': () => runTool('vitest', ['vitest', 'run', '--exclude', '**/*.slow.test.ts']),
  "the app's main jobs": script('scripts/e2e.mjs', '--grep', '@quick'),
};
const FULL = {
  'real networks and processes': () => runTool('vitest', ['vitest', 'run', '.slow.test.ts']),
  'the rest of the app': script('scripts/e2e.mjs', '--grep-invert', '@quick'),
  'Firefox and WebKit': script('scripts/engines.mjs'),
};

process.env.LONGBAR_NETWORK = 'loopback';
process.exitCode = await exitStatusOf(async () => {
  await install();
  for (const [name, check] of Object.entries(process.argv[2] === 'full' ? FULL : QUICK)) {
    say(`Checking ${name}.`);
    if ((await check()) !== 0) throw new SetupFault(`The check of ${name} failed.`);
  }
  return 0;
});
