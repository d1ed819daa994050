import { setTimeout as wait } from 'node:timers/promises';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Words } from './words';

/** How long the page, and then the shell, may take to finish, in milliseconds. */
const PATIENCE = 2000;

export interface Quitting {
  words(): Words;
  inMatch(): boolean;
  /** Resolves when the page has saved what it wants to keep. */
  warnPage(): Promise<void>;
  finish(): Promise<unknown>;
}

async function confirm(window: BrowserWindow, words: Words): Promise<boolean> {
  // Not the blocking kind of dialog: the room must go on while the host thinks it over.
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: app.name,
    message: words.quitMatch,
    detail: words.quitMatchDetail,
    buttons: [words.quit, words.stay],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}

/** Every way of quitting, from Cmd+Q to the page's own button, closes the window and so comes through here. */
export function guardQuitting(window: BrowserWindow, { words, inMatch, warnPage, finish }: Quitting): void {
  let closing = false;
  window.on('close', async (event) => {
    event.preventDefault();
    if (closing) return;
    closing = true;
    if (inMatch() && !(await confirm(window, words()))) {
      closing = false;
      return;
    }
    try {
      await Promise.race([warnPage(), wait(PATIENCE)]);
      await Promise.race([finish(), wait(PATIENCE)]);
    } finally {
      window.destroy();
    }
  });
}
