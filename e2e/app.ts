import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { electronEnvironment, findElectron, SANDBOX_FLAGS } from '@longbar/launcher';
import {
  _electron,
  type BrowserContextOptions,
  test as base,
  chromium,
  type ElectronApplication,
  expect,
  type Page,
} from '@playwright/test';
import { findBrowser } from '../scripts/setup/browser.mjs';
import { APP } from '../scripts/setup/build.mjs';
import { startDisplay } from '../scripts/setup/display.mjs';

export { expect };

export interface LaunchOptions {
  /** That of an earlier launch, to start the app again. By default a new one. */
  dataDir?: string;
  /** Texts to put in the data folder first, by name. */
  files?: Record<string, string>;
  args?: string[];
  env?: Record<string, string>;
  /** Another app than the built one. */
  appFolder?: string;
}

export interface Launched {
  app: ElectronApplication;
  page: Page;
  dataDir: string;
}

interface Fixtures {
  /** The page errors and policy violations so far. Any that are left at the end fail the test. */
  faults: string[];
  /** Makes an empty folder outside the checkout, which is removed after the test. */
  newFolder(): string;
  launch(options?: LaunchOptions): Promise<Launched>;
  /** A blank page in a Chromium of its own, where `OWN_NAME` is this machine and no other name resolves. */
  openBrowser(options?: BrowserContextOptions): Promise<Page>;
}

/** A name that a room answers to, and that a browser does not take for loopback's. */
export const OWN_NAME = `${hostname().replace(/\..*/, '').toLowerCase()}.local`;

const BROWSER_FLAGS = [
  `--host-resolver-rules=MAP ${OWN_NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
];

/** Tests read English, whatever the machine speaks. The variable LANGUAGE would do that on Linux only. */
export const APP_FLAGS = [...SANDBOX_FLAGS, '--lang=en-US'];

export function appEnvironment(env: Record<string, string> = {}): Record<string, string> {
  return { ...electronEnvironment(), LONGBAR_NETWORK: 'loopback', ...env };
}

export async function watchForFaults(page: Page, faults: string[]): Promise<void> {
  const heard = (text: string): unknown => /Content Security Policy/i.test(text) && faults.push(text);
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => heard(message.text()));
  // The page may have been running for a moment.
  for (const error of await page.pageErrors()) faults.push(error.stack ?? error.message);
  for (const message of await page.consoleMessages()) heard(message.text());
}

/**
 * Playwright's calls interrupt a busy main process, whose inspector holds each answer's promise only weakly. A garbage
 * collection just then would fail the call, so the process under test keeps all of its promises.
 */
async function holdPromises(app: ElectronApplication): Promise<void> {
  await app.evaluate(() => {
    const held: Promise<unknown>[] = [];
    process.getBuiltinModule('node:v8').promiseHooks.onInit((promise) => held.push(promise));
  });
}

/** Quits as a player would, saying yes if the app asks. It does nothing to an app that has ended. */
export async function quit(app: ElectronApplication): Promise<void> {
  await app
    .evaluate(({ dialog }) => {
      dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
    })
    .catch(() => {});
  await app.close();
}

/**
 * Gives a function that signals all of an app's processes. Playwright's `app.process()` would not do: on Windows it is
 * the shell that started the app.
 */
export async function signaller(app: ElectronApplication): Promise<(signal: NodeJS.Signals) => void> {
  const ids = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  return (signal) => {
    for (const id of ids) {
      try {
        process.kill(id, signal);
      } catch (error) {
        // A helper process may end by itself at any time.
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
  };
}

/** Ends an app as a power cut would. */
export async function kill(app: ElectronApplication): Promise<void> {
  const signal = await signaller(app);
  const ended = once(app.process(), 'exit');
  signal('SIGKILL');
  await ended;
}

export const test = base.extend<Fixtures, { display: undefined }>({
  // Windows on one display take the focus from each other, which pauses a game.
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.platform === 'linux') await startDisplay();
      await use(undefined);
    },
    { scope: 'worker' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults, 'page errors and violations of the content security policy').toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  newFolder: async ({}, use) => {
    const parent = mkdtempSync(join(tmpdir(), 'longbar-'));
    await use(() => mkdtempSync(join(parent, 'folder-')));
    rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  },

  launch: async ({ faults, newFolder, display: _ }, use) => {
    const stops: (() => Promise<void>)[] = [];
    await use(async ({ dataDir = newFolder(), files = {}, args = [], env, appFolder = APP } = {}) => {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(dataDir, name)), { recursive: true });
        writeFileSync(join(dataDir, name), text);
      }
      const app = await _electron.launch({
        executablePath: (await findElectron()).program,
        args: [appFolder, ...APP_FLAGS, `--user-data-dir=${dataDir}`, ...args],
        env: appEnvironment(env),
        chromiumSandbox: SANDBOX_FLAGS.length === 0,
      });
      await holdPromises(app);
      const signal = await signaller(app);
      stops.push(async () => {
        const patience = setTimeout(() => signal('SIGKILL'), 10_000);
        await quit(app).finally(() => clearTimeout(patience));
      });
      const page = await app.firstWindow();
      await watchForFaults(page, faults);
      await page.waitForURL(/^longbar:/);
      // A page may load before the window manager has given it its size.
      await expect.poll(() => page.evaluate(() => innerWidth)).toBeGreaterThan(0);
      return { app, page, dataDir };
    });
    await Promise.all(stops.map((stop) => stop()));
  },

  openBrowser: async ({ faults }, use) => {
    const stops: (() => Promise<void>)[] = [];
    await use(async (options = {}) => {
      const browser = await chromium.launch({ executablePath: await findBrowser(), args: BROWSER_FLAGS });
      stops.push(() => browser.close());
      const page = await (await browser.newContext({ locale: 'en-US', ...options })).newPage();
      await watchForFaults(page, faults);
      return page;
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});
