import { app, type BrowserWindow, dialog, Menu } from 'electron';
import type { Labels } from './labels';

function showAbout(window: BrowserWindow, labels: Labels): void {
  const version = labels.version.replace('{{version}}', app.getVersion());
  void dialog.showMessageBox(window, {
    title: labels.about,
    message: app.name,
    detail: `${version}\n${labels.tagline}`,
  });
}

/** On macOS, quitting, hiding and even pasting work only through the menu. */
export function macMenu(window: BrowserWindow, labels: Labels, showLog: () => void): Menu {
  return Menu.buildFromTemplate([
    {
      label: app.name,
      submenu: [
        { label: labels.about, click: () => showAbout(window, labels) },
        { label: labels.showLog, click: showLog },
        { type: 'separator' },
        { label: labels.hide, role: 'hide' },
        { label: labels.hideOthers, role: 'hideOthers' },
        { label: labels.showAll, role: 'unhide' },
        { type: 'separator' },
        { label: labels.quit, role: 'quit' },
      ],
    },
    {
      label: labels.edit,
      submenu: [
        { label: labels.undo, role: 'undo' },
        { type: 'separator' },
        { label: labels.cut, role: 'cut' },
        { label: labels.copy, role: 'copy' },
        { label: labels.paste, role: 'paste' },
        { label: labels.selectAll, role: 'selectAll' },
      ],
    },
    {
      label: labels.window,
      role: 'window',
      submenu: [
        { label: labels.minimise, role: 'minimize' },
        { label: labels.fullScreen, role: 'togglefullscreen' },
      ],
    },
  ]);
}
