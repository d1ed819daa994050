import { ensureElectron, ensurePrograms, ensureSandbox, exitStatusOf } from '../packages/launcher/src/index.mjs';
import { findBrowser } from './setup/browser.mjs';
import { build } from './setup/build.mjs';
import { runTool } from './setup/checkout.mjs';
import { ensureDisplay } from './setup/display.mjs';

process.exitCode = await exitStatusOf(async () => {
  await build();
  ensureSandbox(await ensureElectron());
  await findBrowser();
  // The test of the packaged build needs 7za. Checked here, a missing one is reported with the command to install it.
  await ensurePrograms(['7za']);
  await ensureDisplay();
  return runTool('@playwright/test', ['playwright', 'test', ...process.argv.slice(2)]);
});
