import { release } from 'node:os';
import { basename, join } from 'node:path';
import { REPLAY_EXTENSION } from '@longbar/match';
import type { Stored } from '@longbar/platform';
import { app, dialog, Menu, shell } from 'electron';
import PQueue from 'p-queue';
import { watchActivities } from './activity';
import { watchForCrashes } from './crash';
import { emitterFor, type Handlers, handleIpc } from './ipc';
import { labelsFor } from './labels';
import type { Log } from './log';
import { macMenu } from './menu';
import { openNetwork } from './network';
import { formatPlacement } from './placement';
import { guardQuitting } from './quitting';
import { isReplayName, readReplayFile, replaysAmong } from './replay-files';
import { screenOpener } from './screen-window';
import { ABANDONED_AFTER, openDisk } from './storage';
import { type GameWindow, systemLanguages, WINDOW_FILE } from './window';

const SWEEP_DELAY = 3000;

interface Start extends GameWindow {
  dataFolder: string;
  log: Log;
  earlyFiles: string[];
}

/** Wires the open window to all that the page may ask for. */
export function runShell({ window, placement, dataFolder, log, earlyFiles }: Start): void {
  log.write(
    `Longbar ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`,
  );
  const page = window.webContents;
  const emit = emitterFor(page);
  const disk = openDisk(dataFolder, log);
  const network = openNetwork(emit, dataFolder, log);
  const activities = watchActivities(window);
  // Paused while the page has no listener for opened files.
  const openedFiles = new PQueue({ concurrency: 1, autoStart: false });
  const showLog = (): void => shell.showItemInFolder(log.path);
  let labels = labelsFor(systemLanguages());
  let pageIsReadyToQuit = (): void => {};

  function showMenu(): void {
    if (process.platform === 'darwin') Menu.setApplicationMenu(macMenu(window, labels, showLog));
  }

  async function saveFile(name: string, content: string | Uint8Array): Promise<Stored<boolean>> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), basename(name)),
      filters: isReplayName(name) ? [{ name: labels.replayFiles, extensions: [REPLAY_EXTENSION] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return { ok: true, value: false };
    const written = await disk.writeTo(filePath, content);
    return written.ok ? { ok: true, value: true } : written;
  }

  function openFile(pathOrUrl: string): void {
    const reading = readReplayFile(pathOrUrl);
    void openedFiles.add(async () => emit('file', await reading));
  }

  function resetPageState(): void {
    activities.set([]);
    openedFiles.pause();
    void network.forgetPage();
    void disk.unlockAll();
  }

  const handlers: Handlers = {
    ...disk,
    ...network,
    saveFile,
    openScreen: screenOpener({ main: window, disk, dataFolder, log }),
    showLog,
    watchFiles: (wanted) => (wanted ? openedFiles.start() : openedFiles.pause()),
    setActivities: activities.set,
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    setLanguage: (language) => {
      labels = labelsFor([language]);
      showMenu();
    },
    log: (message) => log.write(`page: ${message}`),
    quit: () => window.close(),
    readyToQuit: () => pageIsReadyToQuit(),
  };
  handleIpc(page, log, handlers);
  page.on('did-navigate', resetPageState).on('render-process-gone', resetPageState);
  watchForCrashes(window, () => labels, log, showLog);
  guardQuitting(window, {
    labels: () => labels,
    activities: activities.current,
    letPageSave: (chosen) =>
      new Promise((resolve) => {
        pageIsReadyToQuit = resolve;
        if (page.isCrashed()) resolve();
        else emit('quitting', chosen);
      }),
    // The disk works in order, so this write also waits for all of the page's.
    finish: (chosen) =>
      Promise.all([network.finish(chosen), disk.write(WINDOW_FILE, formatPlacement(placement())), disk.unlockAll()]),
  });
  showMenu();
  // The second sweep removes temporary files that were too new for the first, as after a crash and a quick restart.
  for (const delay of [SWEEP_DELAY, SWEEP_DELAY + ABANDONED_AFTER]) setTimeout(disk.removeAbandoned, delay);

  for (const path of [...replaysAmong(process.argv.slice(1)), ...earlyFiles]) openFile(path);
  app.on('open-file', (_event, path) => openFile(path));
}
