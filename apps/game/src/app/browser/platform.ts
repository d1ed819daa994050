import type { Activity, Platform } from '@longbar/platform';
import { download } from '../../storage/download';
import { browserDial } from './dial';
import { browserStorage } from './storage';

export function browserPlatform(): Platform {
  return {
    storage: browserStorage(window),
    dial: browserDial,
    saveFile,
    setActivities,
    toggleFullScreen,
    languages: navigator.languages,
    link: { read: () => location.href, shorten: () => history.replaceState(history.state, '', location.pathname) },
    desktop: null,
  };
}

const saveFile: Platform['saveFile'] = async (name, content) => {
  download(name, content);
  return { ok: true, value: true };
};

let wakeLock: Promise<WakeLockSentinel | null> | undefined;

function setActivities(activities: readonly Activity[]): void {
  window.onbeforeunload = activities.includes('match') ? (event) => event.preventDefault() : null;
  // A browser takes the lock away from a page that is hidden.
  document.onvisibilitychange = () => document.hidden || setActivities(activities);
  void wakeLock?.then((lock) => lock?.release());
  // A page on a plain http address has no wake lock.
  wakeLock = activities.length > 0 ? navigator.wakeLock?.request().catch(() => null) : undefined;
}

function toggleFullScreen(): void {
  // An iPhone has no full screen, and any browser may refuse it to a pad's button.
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => undefined);
}
