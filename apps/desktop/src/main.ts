import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { app, dialog, Menu } from 'electron';
import { startLog } from './log';
import { LOWEST_LATENCY_SWITCH, wantsLowestLatency } from './lowest-latency';
import { PAGE_URL, preparePage, servePage } from './page';
import { switchesFor } from './switches';
import { openWindow } from './window';

const chosenFolder = app.commandLine.getSwitchValue('user-data-dir');
const dataFolder = chosenFolder ? resolve(chosenFolder) : app.getPath('userData');
app.setPath('userData', dataFolder);
app.setPath('sessionData', join(dataFolder, 'Chromium'));
const log = startLog(dataFolder);
process.on('uncaughtException', (error) => log.write(`main: ${error.stack}`));
process.on('unhandledRejection', (cause) => log.write(`main: ${cause instanceof Error ? cause.stack : cause}`));

for (const [name, value] of Object.entries(switchesFor(process.platform))) {
  // Features that the player named on the command line stay.
  const given = name.endsWith('-features') ? app.commandLine.getSwitchValue(name) : '';
  app.commandLine.appendSwitch(name, given ? `${given},${value}` : value);
}
if (wantsLowestLatency(dataFolder)) app.commandLine.appendSwitch(LOWEST_LATENCY_SWITCH);
// The same as `js-flags` does for the page. This process has its heap already, which must be kept from growing.
setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size');
// The default menu would reload on Ctrl+R, close on Ctrl+W and take the focus on Alt.
Menu.setApplicationMenu(null);
preparePage();

// macOS names the files that launched the app before it is ready.
const earlyFiles: string[] = [];
app.on('open-file', (event, path) => {
  event.preventDefault();
  earlyFiles.push(path);
});

async function start(): Promise<void> {
  const { window, placement } = openWindow(dataFolder);
  // The rest of the shell loads while Chromium starts the page's process.
  const shell = nextTurn()
    .then(() => import('./shell'))
    .then(({ runShell }) => runShell({ window, placement, dataFolder, log, earlyFiles }));
  servePage(window.webContents, shell);
  // A failure to load reaches the crash dialog as an event.
  window.loadURL(PAGE_URL).catch(() => {});
  await shell;
}

app
  .whenReady()
  .then(start)
  .catch((error: Error) => {
    log.write(`main: ${error.stack}`);
    dialog.showErrorBox(app.name, `${error.message}\n\n${log.path}`);
    app.exit(1);
  });
