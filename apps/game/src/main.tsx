import './jitless';
import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { App, leaveEverything } from './app';
import { wallTile } from './draw/draw-wall';
import { startDevices } from './input/devices';
import { followKeyboardLayout } from './input/labels';
import { startLanguage } from './language/language';
import { startMenus } from './menu/menus';
import { acceptReplayFiles } from './open-replay';
import { platform } from './platform';
import { followVolumes } from './play/audio';
import { ErrorScreen, logError } from './screens/error-screen';
import { followViewport } from './stage/viewport';
import { history, scores, settings, shelf } from './stored/files';

const FONTS_AFTER = 500;

window.addEventListener('error', ({ error, message }) => logError(error ?? message));
window.addEventListener('unhandledrejection', ({ reason }) => logError(reason));

const loading = settings.load();
document.documentElement.style.setProperty('--wall', `url(${wallTile()})`);
followViewport();
followKeyboardLayout();
startDevices();
startMenus();
await loading;
startLanguage();
followVolumes();

createRoot(document.getElementById('root') as HTMLElement).render(
  <ErrorScreen>
    <App />
  </ErrorScreen>,
);

await Promise.all([scores, history, shelf].map((file) => file.load()));
acceptReplayFiles();
if (platform.desktop) platform.desktop.beforeQuit(leaveEverything);
else {
  window.addEventListener('pagehide', () => void leaveEverything());
  // A page that the browser brings back from its history has left its game and its room.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

// The home screen does without the large fonts, which take a while to unpack. They should be there before a game is.
setTimeout(() => {
  for (const face of document.fonts) if (/Text|Japanese/.test(face.family)) face.load().catch(logError);
}, FONTS_AFTER);
