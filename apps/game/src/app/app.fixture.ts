// The whole page in happy-dom, on a fake clock, for tests of what the screens say and do. Nothing is laid out or
// painted here, so a test of pixels, sizes or moves of the focus by arrow belongs in e2e/.
import { localDial, RoomClient, RoomServer, SERVER_TICK } from '@longbar/match';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createElement } from 'react';
import { expect, onTestFinished, vi } from 'vitest';
import { startLanguage } from '../text/language';
import { ServicesContext } from '../ui/services';
import { App } from './app';
import { ScreenRouter } from './router';
import { createServices } from './services';
import { memoryStorage } from './services.fixture';
import { startPlayer } from './start-player';

/** Stands in for the shell. Its one room has no port, and `dial` reaches that room whatever the address. */
function desktopPlatform(storage) {
  let server = null;
  const unheard = () => () => {};
  const desktop = {
    async host(port, options) {
      const surroundings = {
        now: () => performance.now(),
        random: Math.random,
        secret: () => crypto.randomUUID(),
        date: () => new Date().toISOString(),
      };
      server = new RoomServer({ options, key: 'key', pin: null }, surroundings);
      setInterval(() => server.tick(), SERVER_TICK);
      return { ok: true, port, addresses: [`127.0.0.1:${port}`], key: 'key' };
    },
    stopHosting: async (mayReopen) => server.close(mayReopen),
    watchAddresses: unheard,
    findRooms: unheard,
    onOpenFile: unheard,
    beforeQuit: unheard,
    setLanguage() {},
  };
  const dial = (...call) => localDial(server, (deliver) => queueMicrotask(deliver))(...call);
  return { storage, dial, desktop, languages: ['en'], setActivities: vi.fn() };
}

function standInForBrowser() {
  vi.useFakeTimers();
  const ignore = () => {};
  const context = new Proxy({}, { get: (_, name) => (name === 'canvas' ? document.createElement('canvas') : ignore) });
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context);
  vi.spyOn(document.body, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, 1024, 680));
  const listen = vi.spyOn(window, 'addEventListener');
  onTestFinished(() => {
    cleanup();
    // The services listen for as long as their page lives, and the next test has the same window.
    for (const call of listen.mock.calls) window.removeEventListener(...call);
    vi.restoreAllMocks();
    vi.useRealTimers();
    sessionStorage.clear();
  });
}

/**
 * Opens the desktop app at its home screen. `files` are the texts in its data folder, by name, and `delays` the
 * milliseconds that some of them take to read.
 */
export async function openApp({ settings, files, delays = {} } = {}) {
  standInForBrowser();
  const settingsFile = settings && { 'settings.json': JSON.stringify({ version: 1, ...settings }) };
  const storage = memoryStorage({ ...settingsFile, ...files });
  const { read } = storage;
  storage.read = async (name) => {
    if (delays[name]) await new Promise((resolve) => setTimeout(resolve, delays[name]));
    return read(name);
  };
  const platform = desktopPlatform(storage);
  const services = createServices(platform, window);
  const router = new ScreenRouter(services);
  await services.people.load();
  await startLanguage(services.people.currentSettings, platform);
  render(createElement(ServicesContext, { value: services }, createElement(App, { router })));
  void startPlayer(router, window);
  await pass(100);
  await act(() => vi.dynamicImportSettled());
  return platform;
}

/** A guest with no window, in the room that the app hosts. */
export async function guestOf({ dial }, name = 'Ben') {
  const guest = new RoomClient({ dial, address: '', now: () => performance.now(), introduction: { name } });
  await pass(100);
  return guest;
}

export function pass(milliseconds) {
  return act(() => vi.advanceTimersByTimeAsync(milliseconds));
}

/** The last one, since a dialog comes after the screen that it covers. */
export function button(name) {
  return screen.getAllByRole('button', { name }).at(-1);
}

export async function press(...names) {
  for (const name of names) {
    const target = button(name);
    expect(target.closest('[inert]'), `${name} lies under another menu`).toBeNull();
    act(() => target.focus());
    fireEvent.click(target);
    await act(() => vi.dynamicImportSettled());
    await pass(0);
  }
}

/** Turns a choice until it shows `value`. */
export async function choose(label, value) {
  const name = new RegExp(`^${label}: `);
  for (let turns = 0; button(name).getAttribute('aria-label') !== `${label}: ${value}`; turns++) {
    expect(turns, `${label} never shows ${value}`).toBeLessThan(50);
    await press(name);
  }
}

export async function fill(name, value) {
  fireEvent.change(screen.getByRole('textbox', { name }), { target: { value } });
  await pass(0);
}

export async function holdKey(code, milliseconds = 50) {
  const key = { code, key: code.replace(/^Key/, '') };
  fireEvent.keyDown(document.activeElement, key);
  await pass(milliseconds);
  fireEvent.keyUp(document.activeElement, key);
}

/** Pushes piece after piece straight down, until a dialog comes up. */
export async function pileUp() {
  for (let pushes = 0; !document.querySelector('[role=dialog]'); pushes++) {
    expect(pushes, 'the game never ends').toBeLessThan(200);
    await holdKey('ArrowDown', 350);
    await pass(50);
  }
}

export function textsOf(role, name) {
  return screen.queryAllByRole(role, { name }).map(({ textContent }) => textContent);
}
