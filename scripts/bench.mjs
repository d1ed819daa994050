// Usage: node scripts/bench.mjs app|bot|tune [ARGUMENTS]
import { build } from './setup/build.mjs';
import { install, runTool } from './setup/checkout.mjs';
import { needDisplay } from './setup/display.mjs';
import { readyElectron } from './setup/launch.mjs';
import { explained } from './setup/programs.mjs';
import { needCompiler, needPrograms } from './setup/system-packages.mjs';

const [subject, ...args] = process.argv.slice(2);

process.env.LONGBAR_NETWORK = 'loopback';
process.exitCode = await explained(async () => {
  await install();
  if (subject !== 'app') return runTool('tsx', ['tsx', `bench/${subject}.ts`, ...args]);
  await build();
  await readyElectron();
  await needCompiler();
  await needPrograms(['xdotool']);
  await needDisplay();
  return runTool('tsx', ['tsx', 'bench/main.ts', ...args]);
});
