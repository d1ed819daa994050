// Usage: node scripts/bench.mjs app|bot|tune|learn|rates [ARGUMENTS]

import {
  ensureCompiler,
  ensureElectron,
  ensurePrograms,
  ensureSandbox,
  exitStatusOf,
} from '../packages/launcher/src/index.mjs';
import { build } from './setup/build.mjs';
import { install, runTool } from './setup/checkout.mjs';
import { ensureDisplay } from './setup/display.mjs';

const [subject, ...args] = process.argv.slice(2);

process.env.LONGBAR_NETWORK = 'loopback';
process.exitCode = await exitStatusOf(async () => {
  await install();
  if (subject !== 'app') return runTool('tsx', ['tsx', `bench/${subject}.ts`, ...args]);
  await build();
  ensureSandbox(await ensureElectron());
  await ensureCompiler();
  await ensurePrograms(['xdotool']);
  await ensureDisplay();
  // This process plays for a whole room, and its own garbage collections would count as the room's delay.
  return runTool('tsx', ['tsx', '--min-semi-space-size=128', '--max-semi-space-size=128', 'bench/main.ts', ...args]);
});
