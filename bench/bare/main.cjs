const { join } = require('node:path');
const { app, BrowserWindow, Menu } = require('electron');

Menu.setApplicationMenu(null);
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
app.whenReady().then(() => {
  const size = { width: 1024, height: 680, useContentSize: true };
  const window = new BrowserWindow({ ...size, backgroundColor: '#000000', webPreferences: { spellcheck: false } });
  return window.loadFile(join(__dirname, 'index.html'));
});
