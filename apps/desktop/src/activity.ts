import type { Activity } from '@longbar/platform';
import { type BrowserWindow, powerSaveBlocker } from 'electron';

export interface ActivityWatch {
  current(): Activity;
  set(activity: Activity): void;
}

/** Keeps the screen awake in a room or a game, and the system's shortcuts away from a game. */
export function watchActivity(window: BrowserWindow): ActivityWatch {
  let activity: Activity = 'menu';
  let blocker: number | null = null;
  const inGame = (): boolean => activity === 'playing' || activity === 'match';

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
    current: () => activity,
    set(next) {
      activity = next;
      if (next !== 'menu') blocker ??= powerSaveBlocker.start('prevent-display-sleep');
      else if (blocker !== null) {
        powerSaveBlocker.stop(blocker);
        blocker = null;
      }
    },
  };
}
