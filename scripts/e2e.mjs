import { ensureElectron, ensurePrograms, ensureSandbox, exitStatusOf } from '../packages/launcher/src/index.mjs';
import { findBrowser } from './setup/browser.mjs';
import { build } from './setup/build.mjs';
import { runTool } from './setup/checkout.mjs';

process.exitCode = await exitStatusOf(async () => {
  await build();
  ensureSandbox(await ensureElectron());
  await findBrowser();
  // The workers start their displays, one test packs an archive, and one runs a proxy. Two of them must not install at once.
  await ensurePrograms(['Xvfb', 'openbox', '7za', 'caddy', 'openssl']);
  return runTool('@playwright/test', ['playwright', 'test', ...process.argv.slice(2)]);
});
