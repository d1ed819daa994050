import { app, type BrowserWindow, dialog, Menu } from 'electron';
import type { Words } from './words';

function showAbout(window: BrowserWindow, words: Words): void {
  const version = words.version.replace('{{version}}', app.getVersion());
  void dialog.showMessageBox(window, { title: words.about, message: app.name, detail: `${version}\n${words.tagline}` });
}

/** On macOS, quitting, hiding and even pasting work only through the menu. */
export function macMenu(window: BrowserWindow, words: Words, showLog: () => void): Menu {
  return Menu.buildFromTemplate([
    {
      label: app.name,
      submenu: [
        { label: words.about, click: () => showAbout(window, words) },
        { label: words.showLog, click: showLog },
        { type: 'separator' },
        { label: words.hide, role: 'hide' },
        { label: words.hideOthers, role: 'hideOthers' },
        { label: words.showAll, role: 'unhide' },
        { type: 'separator' },
        { label: words.quit, role: 'quit' },
      ],
    },
    {
      label: words.edit,
      submenu: [
        { label: words.undo, role: 'undo' },
        { type: 'separator' },
        { label: words.cut, role: 'cut' },
        { label: words.copy, role: 'copy' },
        { label: words.paste, role: 'paste' },
        { label: words.selectAll, role: 'selectAll' },
      ],
    },
    {
      label: words.window,
      role: 'window',
      submenu: [
        { label: words.minimise, role: 'minimize' },
        { label: words.fullScreen, role: 'togglefullscreen' },
      ],
    },
  ]);
}
