import { setTimeout as wait } from 'node:timers/promises';
import type { Activity } from '@longbar/platform';
import { app, type BrowserWindow, dialog, powerMonitor } from 'electron';
import type { Labels } from './labels';

/**
 * How long the page, and then the shell, may take to finish, in milliseconds. The page may have to wait for a verdict,
 * then for the lock of a copy that was killed, and then for a slow disk.
 */
const STEP_TIMEOUT = 8000;

export interface Quitting {
  labels(): Labels;
  activities(): readonly Activity[];
  /** Resolves when the page has saved what it wants to keep. */
  letPageSave(chosen: boolean): Promise<void>;
  finish(chosen: boolean): Promise<unknown>;
}

async function confirm(window: BrowserWindow, labels: Labels, activities: readonly Activity[]): Promise<boolean> {
  const inMatch = activities.includes('match');
  if (!inMatch && !activities.includes('hosting')) return true;
  // Not the blocking kind of dialog: the room must go on while it is open.
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: app.name,
    message: inMatch ? labels.quitMatch : labels.quitRoom,
    detail: inMatch ? labels.quitMatchDetail : labels.quitRoomDetail,
    buttons: [labels.quit, labels.stay],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}

/** Saves before the app ends. Every way of quitting, from Cmd+Q to the page's own button, closes the window. */
export function guardQuitting(window: BrowserWindow, { labels, activities, letPageSave, finish }: Quitting): void {
  let confirming = false;
  let saving = false;

  async function saveAndClose(chosen: boolean): Promise<void> {
    if (saving) return;
    saving = true;
    try {
      await Promise.race([letPageSave(chosen), wait(STEP_TIMEOUT)]);
      await Promise.race([finish(chosen), wait(STEP_TIMEOUT)]);
    } finally {
      window.destroy();
    }
  }

  // Electron would close the audience's window too, before the player has answered.
  app.on('before-quit', (event) => {
    if (window.isDestroyed()) return;
    event.preventDefault();
    window.close();
  });

  window.on('close', async (event) => {
    event.preventDefault();
    if (confirming || saving) return;
    confirming = true;
    const confirmed = await confirm(window, labels(), activities());
    confirming = false;
    if (confirmed) await saveAndClose(true);
  });

  /** A system shutdown sends no `close` event. Delays the shutdown only to save, and asks no question. */
  function onShutdown(event?: Electron.Event): void {
    event?.preventDefault();
    void saveAndClose(false);
  }
  // Windows sends `query-session-end`, Linux and macOS `shutdown`. Logging out of Linux sends only SIGTERM.
  window.on('query-session-end', onShutdown);
  powerMonitor.on('shutdown', onShutdown);
  process.on('SIGTERM', () => onShutdown());
}
