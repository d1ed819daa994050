import { release } from 'node:os';
import { basename, join } from 'node:path';
import { REPLAY_EXTENSION } from '@longbar/match';
import type { Stored } from '@longbar/platform';
import { app, dialog, Menu, shell } from 'electron';
import { watchActivity } from './activity';
import { watchForCrashes } from './crash';
import { listenTo, tellerOf } from './ipc';
import type { Log } from './log';
import { macMenu } from './menu';
import { openNetwork } from './network';
import { GAME_FOLDER } from './page';
import { formatPlacement } from './placement';
import { guardQuitting } from './quitting';
import { isReplayName, openInbox, replaysAmong } from './replay-files';
import { openDisk } from './storage';
import { type GameWindow, systemLanguages, WINDOW_FILE } from './window';
import { wordsIn } from './words';

interface Start extends GameWindow {
  dataFolder: string;
  log: Log;
  earlyFiles: string[];
}

/** Wires the open window to all that the page may ask for. */
export function runShell({ window, remember, dataFolder, log, earlyFiles }: Start): void {
  log.write(
    `Longbar ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`,
  );
  const page = window.webContents;
  const tell = tellerOf(page);
  const disk = openDisk(dataFolder, log);
  const network = openNetwork(tell, GAME_FOLDER, log);
  const activity = watchActivity(window);
  const inbox = openInbox((file) => tell('file', file));
  const showLog = (): void => shell.showItemInFolder(log.path);
  let words = wordsIn(systemLanguages());
  let pageIsReadyToQuit = (): void => {};

  function showMenu(): void {
    if (process.platform === 'darwin') Menu.setApplicationMenu(macMenu(window, words, showLog));
  }

  async function saveFile(name: string, text: string): Promise<Stored<boolean>> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), basename(name)),
      filters: isReplayName(name) ? [{ name: words.replayFiles, extensions: [REPLAY_EXTENSION] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return { ok: true, value: false };
    const written = await disk.writeTo(filePath, text);
    return written.ok ? { ok: true, value: true } : written;
  }

  function forgetPage(): void {
    activity.set('menu');
    inbox.setAwaited(false);
    void network.closeAll();
  }

  listenTo(page, log, {
    ...disk,
    ...network,
    saveFile,
    showLog,
    awaitFiles: inbox.setAwaited,
    setActivity: activity.set,
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    setLanguage: (language) => {
      words = wordsIn([language]);
      showMenu();
    },
    log: (message) => log.write(`page: ${message}`),
    quit: () => window.close(),
    readyToQuit: () => pageIsReadyToQuit(),
  });
  page.on('did-navigate', forgetPage).on('render-process-gone', forgetPage);
  watchForCrashes(window, () => words, log, showLog);
  guardQuitting(window, {
    words: () => words,
    inMatch: () => activity.current() === 'match',
    warnPage: () =>
      new Promise((resolve) => {
        pageIsReadyToQuit = resolve;
        if (page.isCrashed()) resolve();
        else tell('quitting');
      }),
    // The disk works in order, so this write also waits for all of the page's.
    finish: () => Promise.all([network.closeAll(), disk.write(WINDOW_FILE, formatPlacement(remember()))]),
  });
  showMenu();

  for (const place of [...replaysAmong(process.argv.slice(1)), ...earlyFiles]) inbox.add(place);
  app.on('open-file', (_event, path) => inbox.add(path));
}
