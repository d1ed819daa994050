import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrograms, findOnPath, SetupFault, say } from '../../packages/launcher/src/index.mjs';
import { ensureDisplay } from './display.mjs';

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

/** @returns {string | undefined} */
function installedFirefox() {
  const usualPlaces = [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(process.env.ProgramFiles ?? '', 'Mozilla Firefox', 'firefox.exe'),
  ];
  return [...['firefox-esr', 'firefox'].map(findOnPath), ...usualPlaces].find((path) => path && existsSync(path));
}

/** @returns {Promise<string>} */
async function findFirefox() {
  if (process.env.LONGBAR_FIREFOX) return process.env.LONGBAR_FIREFOX;
  if (!installedFirefox()) await ensurePrograms(['firefox-esr']);
  const program = installedFirefox();
  // A snap cannot start in a namespace, nor read a profile in the temporary folder.
  if (!program || (!program.endsWith('-esr') && existsSync('/snap/bin/firefox')))
    throw new SetupFault('Install a Firefox that is not a snap, or set LONGBAR_FIREFOX to its program.');
  return program;
}

/** @returns {Promise<string>} */
async function findWebKit() {
  await ensurePrograms(['WebKitWebDriver']);
  const program = findOnPath('WebKitWebDriver');
  if (!program) throw new SetupFault('WebKitWebDriver is not on the PATH.');
  await ensureDisplay();
  return program;
}

/**
 * @param {string} name
 * @param {() => Promise<string>} find
 * @returns {Promise<{ program: string } | { missing: string }>}
 */
async function programOrReason(name, find) {
  try {
    return { program: await find() };
  } catch (error) {
    if (!(error instanceof SetupFault)) throw error;
    if (process.env.CI) throw new SetupFault(`CI must test in ${name}. ${error.message}`);
    say(`Skipping ${name}. ${error.message}`);
    return { missing: error.message };
  }
}

/**
 * The other browsers in which the tests play: each one's program, or why it cannot be had. In CI, one that this
 * system could have but lacks is a fault.
 * @returns {Promise<object>}
 */
export async function findEngines() {
  return {
    firefox: await programOrReason('Firefox', findFirefox),
    webkit:
      process.platform === 'linux'
        ? await programOrReason('WebKit', findWebKit)
        : { missing: 'The tests drive WebKitGTK, which only Linux has.' },
  };
}
