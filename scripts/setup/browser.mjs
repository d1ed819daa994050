import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrograms, findOnPath, SetupFault } from '../../packages/launcher/src/index.mjs';

/** @returns {string | undefined} */
function installedBrowser() {
  const onPath = ['google-chrome', 'chromium', 'chromium-browser', 'chrome'].map(findOnPath);
  const usualPlaces = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env.ProgramFiles ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
    join(process.env['ProgramFiles(x86)'] ?? '', 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
  ];
  return process.env.LONGBAR_BROWSER || [...onPath, ...usualPlaces].find((path) => path && existsSync(path));
}

/**
 * The Chromium in which the tests play as a guest.
 * @returns {Promise<string>}
 */
export async function findBrowser() {
  if (!installedBrowser()) await ensurePrograms(['chromium']);
  const browser = installedBrowser();
  if (browser) return browser;
  throw new SetupFault('The tests need Chrome or Chromium. Install one, or set LONGBAR_BROWSER to its program.');
}
