import { setTimeout as wait } from 'node:timers/promises';
import { app, type BrowserWindow, dialog, powerMonitor } from 'electron';
import type { Labels } from './labels';

/** How long the page, and then the shell, may take to finish, in milliseconds. */
const STEP_TIMEOUT = 2000;

export interface Quitting {
  labels(): Labels;
  inMatch(): boolean;
  /** Resolves when the page has saved what it wants to keep. */
  letPageSave(): Promise<void>;
  finish(): Promise<unknown>;
}

async function confirm(window: BrowserWindow, labels: Labels): Promise<boolean> {
  // Not the blocking kind of dialog: the room must go on while it is open.
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: app.name,
    message: labels.quitMatch,
    detail: labels.quitMatchDetail,
    buttons: [labels.quit, labels.stay],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}

/** Saves before the app ends. Every way of quitting, from Cmd+Q to the page's own button, closes the window. */
export function guardQuitting(window: BrowserWindow, { labels, inMatch, letPageSave, finish }: Quitting): void {
  let confirming = false;
  let saving = false;

  async function saveAndClose(): Promise<void> {
    if (saving) return;
    saving = true;
    try {
      await Promise.race([letPageSave(), wait(STEP_TIMEOUT)]);
      await Promise.race([finish(), wait(STEP_TIMEOUT)]);
    } finally {
      window.destroy();
    }
  }

  window.on('close', async (event) => {
    event.preventDefault();
    if (confirming || saving) return;
    confirming = true;
    const confirmed = !inMatch() || (await confirm(window, labels()));
    confirming = false;
    if (confirmed) await saveAndClose();
  });

  /** A shutdown sends no `close`. It is held up until the app has saved, and so no question is asked. */
  function onShutdown(event?: Electron.Event): void {
    event?.preventDefault();
    void saveAndClose();
  }
  // Windows has the first event, and Linux and macOS the second. Logging out of Linux sends only the signal.
  window.on('query-session-end', onShutdown);
  powerMonitor.on('shutdown', onShutdown);
  process.on('SIGTERM', () => onShutdown());
}
