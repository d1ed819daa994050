import type { Storage } from '@longbar/platform';
import { BrowserWindow, screen } from 'electron';
import { watchActivities } from './activity';
import { emitterFor, handleIpc } from './ipc';
import type { Log } from './log';
import { openNetwork } from './network';
import { confinePage, PAGE_URL } from './page';
import { windowOptions } from './window';

const SIZE = { width: 1280, height: 720 };

interface Shell {
  main: BrowserWindow;
  disk: Storage;
  dataFolder: string;
  log: Log;
}

/** Returns a function that opens the audience screen: full screen on a second display, or else in a window. */
export function screenOpener({ main, disk, dataFolder, log }: Shell): (address: string, pin?: string) => void {
  let open: BrowserWindow | undefined;
  main.on('closed', () => open?.destroy());
  return (address, pin) => {
    open?.destroy();
    const own = screen.getDisplayMatching(main.getBounds());
    const projector = screen.getAllDisplays().find(({ id }) => id !== own.id);
    const place = projector ? { ...projector.bounds, fullscreen: true } : { ...SIZE, useContentSize: true };
    const window = new BrowserWindow({ ...windowOptions(), ...place });
    open = window;
    const page = window.webContents;
    const { dial, send, closeLink, forgetPage } = openNetwork(emitterFor(page), dataFolder, log);
    const activities = watchActivities(window);
    confinePage(page);
    handleIpc(page, log, {
      ...{ read: disk.read, lock: disk.lock, unlock: disk.unlock, dial, send, closeLink },
      setActivities: activities.set,
      toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
      log: (message) => log.write(`screen: ${message}`),
    });
    page.on('did-navigate', forgetPage).on('render-process-gone', () => page.reload());
    window.on('closed', () => {
      if (open === window) open = undefined;
      activities.set([]);
      void forgetPage();
    });
    const query = new URLSearchParams({ screen: address, ...(pin && { pin }) });
    window.loadURL(`${PAGE_URL}?${query}`).catch((error) => log.write(`screen: ${error}`));
  };
}
