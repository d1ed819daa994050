import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, screen } from 'electron';
import { LOWEST_LATENCY_SWITCH } from './lowest-latency';
import { GAME_FOLDER } from './page';
import { DEFAULT_SIZE, keepVisible, type Placement, parsePlacement, SMALLEST_SIZE } from './placement';

export const WINDOW_FILE = 'window.json';

export interface GameWindow {
  window: BrowserWindow;
  /** Where the window should open next time. */
  placement(): Placement;
}

/** The languages in order of preference. Chromium's `--lang` flag comes before the system's. */
export function systemLanguages(): string[] {
  const languages = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages(), app.getLocale()];
  return [...new Set(languages.filter(Boolean))];
}

function lastPlacement(dataFolder: string): Placement | null {
  try {
    return parsePlacement(readFileSync(join(dataFolder, WINDOW_FILE), 'utf8'));
  } catch {
    return null;
  }
}

function place(last: Placement | null): BrowserWindowConstructorOptions {
  if (!last) return { ...DEFAULT_SIZE, useContentSize: true };
  const displays = screen.getAllDisplays().map(({ workArea }) => workArea);
  return keepVisible(last.bounds, screen.getPrimaryDisplay().workArea, displays);
}

export function windowOptions(): BrowserWindowConstructorOptions {
  return {
    title: 'Longbar',
    icon: join(GAME_FOLDER, 'icon.png'),
    backgroundColor: '#000000',
    minWidth: SMALLEST_SIZE.width,
    minHeight: SMALLEST_SIZE.height,
    webPreferences: {
      preload: join(app.getAppPath(), 'shell', 'preload.cjs'),
      additionalArguments: [
        `--longbar-languages=${systemLanguages().join(',')}`,
        `--longbar-lowest-latency=${app.commandLine.hasSwitch(LOWEST_LATENCY_SWITCH)}`,
      ],
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      backgroundThrottling: false,
      devTools: !app.isPackaged,
    },
  };
}

export function openWindow(dataFolder: string): GameWindow {
  const last = lastPlacement(dataFolder);
  const window = new BrowserWindow({
    ...place(last),
    ...windowOptions(),
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  if (last?.maximised) window.maximize();
  if (last?.fullScreen) window.setFullScreen(true);
  return {
    window,
    placement: () => ({
      bounds: window.getNormalBounds(),
      maximised: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    }),
  };
}
