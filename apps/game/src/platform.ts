import type { Platform } from '@longbar/platform';
import { browserPlatform } from './browser/platform';

declare global {
  interface Window {
    /** Put there by the desktop app's preload. */
    longbar?: Platform;
  }
}

export const platform: Platform = window.longbar ?? browserPlatform();
