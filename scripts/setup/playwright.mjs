import { findBrowser } from './browser.mjs';
import { build } from './build.mjs';
import { runTool } from './checkout.mjs';
import { needDisplay } from './display.mjs';
import { readyElectron } from './launch.mjs';
import { needPrograms } from './system-packages.mjs';

/**
 * Gets all that the end-to-end tests need, and runs them.
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export async function runPlaywright(args) {
  await build();
  await readyElectron();
  await findBrowser();
  // The test of the packaged build needs it, and could not explain its lack as well.
  await needPrograms(['7za']);
  await needDisplay();
  return runTool('@playwright/test', ['playwright', 'test', ...args]);
}
