import { setTimeout as wait } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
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

/** Every way of quitting, from Cmd+Q to the page's own button, closes the window and so comes through here. */
export function guardQuitting(window: BrowserWindow, { labels, inMatch, letPageSave, finish }: Quitting): void {
  let closing = false;
  window.on('close', async (event) => {
    event.preventDefault();
    if (closing) return;
    closing = true;
    if (inMatch() && !(await confirm(window, labels()))) {
      closing = false;
      return;
    }
    try {
      await Promise.race([letPageSave(), wait(STEP_TIMEOUT)]);
      await Promise.race([finish(), wait(STEP_TIMEOUT)]);
    } finally {
      window.destroy();
    }
  });
}
