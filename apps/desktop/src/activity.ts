import type { Activity } from '@longbar/platform';
import { type BrowserWindow, powerSaveBlocker } from 'electron';

export interface ActivityWatch {
  current(): readonly Activity[];
  set(activities: readonly Activity[]): void;
}

/** Keeps the screen awake in a room or a game, and the system's shortcuts away from a game. */
export function watchActivities(window: BrowserWindow): ActivityWatch {
  let activities: readonly Activity[] = [];
  let blocker: number | null = null;
  const inGame = (): boolean => activities.includes('playing') || activities.includes('match');

  // On Windows, Alt+Space opens the window's system menu, and both keys are likely to be bound.
  window.on('system-context-menu', (event) => {
    if (inGame()) event.preventDefault();
  });
  // Only macOS has a menu. Elsewhere this listener would only delay every key.
  if (process.platform === 'darwin') {
    window.webContents.on('before-input-event', (_event, { meta, key }) => {
      window.webContents.setIgnoreMenuShortcuts(inGame() && !(meta && key.toLowerCase() === 'q'));
    });
  }

  return {
    current: () => activities,
    set(next) {
      activities = next;
      if (next.length > 0) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
      else if (blocker !== null) {
        powerSaveBlocker.stop(blocker);
        blocker = null;
      }
    },
  };
}
