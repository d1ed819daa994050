import { setTimeout as wait } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Labels } from './labels';
import type { Log } from './log';
import { PAGE_URL } from './page';

/** Chromium's ERR_ABORTED: another navigation replaced the load. */
const ABORTED = -3;
/** How long a page may stay empty after a load or an error, in milliseconds. A slow machine takes seconds. */
const BLANK_TIMEOUT = 8000;
const IS_BLANK = "!document.body?.innerText.trim() && !document.querySelector('canvas')";

/** Logs the page's errors, and offers a restart if the page crashes or stays blank. */
export function watchForCrashes(window: BrowserWindow, labels: () => Labels, log: Log, showLog: () => void): void {
  const page = window.webContents;
  let asking = false;
  let checking = false;

  async function ask(): Promise<void> {
    const { crashed, crashedDetail, quit, showLog: openLog, restart } = labels();
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      title: app.name,
      message: crashed,
      detail: crashedDetail,
      buttons: [quit, openLog, restart],
      defaultId: 2,
      cancelId: 0,
      noLink: true,
    });
    if (window.isDestroyed()) return;
    if (response === 0) return window.close();
    if (response === 1) {
      showLog();
      return ask();
    }
    asking = false;
    // A second failure reaches the `did-fail-load` listener.
    page.loadURL(PAGE_URL).catch(() => {});
  }

  function report(cause: string): void {
    log.write(cause);
    if (asking || window.isDestroyed()) return;
    asking = true;
    void ask();
  }

  page.on('render-process-gone', (_event, { reason, exitCode }) => report(`The page ended: ${reason} (${exitCode})`));
  page.on('preload-error', (_event, _path, error) => report(`The preload failed: ${error.stack}`));
  page.on('did-fail-load', (_event, code, cause, url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED) report(`Could not load ${url}: ${cause}`);
  });
  page.on('unresponsive', () => log.write('The page does not respond'));

  // A script that is missing, or that throws before the first screen, raises none of the events above.
  async function checkForBlank(): Promise<void> {
    if (checking) return;
    checking = true;
    await wait(BLANK_TIMEOUT);
    checking = false;
    if (!page.isDestroyed() && !asking && (await page.executeJavaScript(IS_BLANK))) report('The page is blank');
  }
  page.on('did-finish-load', checkForBlank);
  page.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level !== 'error') return;
    log.write(`page: ${message} (${sourceId}:${lineNumber})`);
    void checkForBlank();
  });
}
