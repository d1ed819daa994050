import { exitStatusOf, run, SetupFault, say } from '../packages/launcher/src/index.mjs';
import { install, ROOT, readJson, runTool } from './setup/checkout.mjs';

/**
 * @param {string} name
 * @param {() => Promise<number>} check
 * @returns {Promise<void>}
 */
async function pass(name, check) {
  say(`Checking ${name}.`);
  if ((await check()) !== 0) throw new SetupFault(`The check of ${name} failed.`);
}

process.env.LONGBAR_NETWORK = 'loopback';
process.exitCode = await exitStatusOf(async () => {
  await install();
  await pass('the style', () => runTool('@biomejs/biome', ['biome', 'check', '--error-on-warnings']));
  for (const { path } of readJson('tsconfig.json').references) {
    await pass(`the types in ${path}`, () => runTool('typescript', ['tsc', '-p', path]));
  }
  await pass('the units', () => runTool('vitest', ['vitest', 'run']));
  await pass('the whole app', () => run(process.execPath, ['scripts/e2e.mjs'], { cwd: ROOT }));
  await pass('Firefox and WebKit', () => run(process.execPath, ['scripts/engines.mjs'], { cwd: ROOT }));
  return 0;
});
