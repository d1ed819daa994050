import './jitless';
import type { Platform } from '@longbar/platform';
import { createRoot } from 'react-dom/client';
import { wallTile } from '../board/draw/wall';
import { preloadLanguage, startLanguage } from '../text/language';
import { ServicesContext } from '../ui/services';
import { App } from './app';
import { browserPlatform } from './browser/platform';
import { ErrorScreen } from './error-screen';
import { ScreenRouter } from './router';
import { createServices } from './services';
import { startPlayer } from './start-player';
import '../ui/base.css';
import '../ui/fonts.css';
import '../ui/forced-colours.css';

declare global {
  interface Window {
    /** Set by the desktop app's preload script. */
    longbar?: Platform;
  }
}

const FONT_AFTER = 500;

const platform = window.longbar ?? browserPlatform();
const logError = (error: unknown): void =>
  platform.desktop?.log(error instanceof Error ? (error.stack ?? error.message) : String(error));
window.addEventListener('error', ({ error, message }) => logError(error ?? message));
window.addEventListener('unhandledrejection', ({ reason }) => logError(reason));

const services = createServices(platform, window);
const router = new ScreenRouter(services);
const loading = services.people.load();
preloadLanguage(platform);
document.documentElement.style.setProperty('--wall', `url(${wallTile()})`);
document.documentElement.dataset.lowestLatency = String(platform.desktop?.hasLowestLatency ?? false);
services.devices.pointerHidden.listen((hidden) => document.body.classList.toggle('no-pointer', hidden));

async function start(root: HTMLElement): Promise<void> {
  await loading;
  await startLanguage(services.people.currentSettings, platform);

  // A browser opens the audience screen at `/screen`. The app's second window gets the room's address in the query.
  const query = new URLSearchParams(location.search);
  const screenOf = location.pathname === '/screen' ? location.host : platform.desktop && query.get('screen');
  const { Audience } = screenOf ? await import('../room/audience/audience') : {};
  if (screenOf) {
    document.documentElement.dataset.background = query.get('background') ?? '';
    // This screen opens the audio device at once. Chromium on Linux can hang if it then asks the system for a font, as
    // it does to stand in for one that is still loading.
    await Promise.allSettled([...document.fonts].map((face) => face.load()));
  }

  createRoot(root, { onCaughtError: logError }).render(
    <ServicesContext value={services}>
      <ErrorScreen desktop={platform.desktop}>
        {Audience && screenOf ? <Audience address={screenOf} query={query} /> : <App router={router} />}
      </ErrorScreen>
    </ServicesContext>,
  );

  if (!screenOf) await startPlayer(router, window);

  // This font is slow to unpack, so it loads after the title and before a game. In other languages only a name needs it.
  if (document.documentElement.lang === 'ja')
    setTimeout(() => document.fonts.load('8px "Small Japanese"').catch(logError), FONT_AFTER);
}

// In a browser that is too old, `browser/too-old.ts` has put a message in the root's place.
const root = document.getElementById('root');
// Lazy chunks import this file and cannot run until it has finished, so a top-level await of one would hang.
if (root) void start(root);
