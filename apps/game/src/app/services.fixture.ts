import { createBot } from '@longbar/bot';
import { advance, endingOf, PRESETS, recordingOf, resultOf, startPlay } from '@longbar/engine';
import i18next from 'i18next';
import { onTestFinished, vi } from 'vitest';
import english from '../../../../locales/en.json';
import { Devices } from '../input/devices';
import { Loop } from '../loop/loop';
import { TabMemory } from '../storage/stays';
import { createStores, loadStores } from '../storage/stores';
import { Notices } from '../text/notices';
import { speak } from '../text/translation';

speak('en', english);

/** Storage in memory. While `fault` is set, it refuses every change, and it is full past `room` characters. */
export function memoryStorage(texts = {}) {
  const files = new Map(Object.entries(texts));
  const read = async (value) => ({ ok: true, value });
  const change = async (work) => (storage.fault ? { ok: false, fault: storage.fault } : { ok: true, value: work() });
  const fits = (name, text) =>
    [...files].reduce((sum, [other, { length }]) => sum + (other === name ? 0 : length), text.length) <= storage.room;
  /** By name, those who wait for a lock that is held. */
  const locks = new Map();
  const storage = {
    files,
    fault: null,
    room: Infinity,
    whenFull: 'full',
    read: (name) => read(files.get(name) ?? null),
    list: (folder) => read([...files.keys()].filter((name) => name.startsWith(`${folder}/`))),
    write: async (name, text) =>
      fits(name, text) ? change(() => files.set(name, text) && null) : { ok: false, fault: storage.whenFull },
    remove: (name) => change(() => files.delete(name) && null),
    copyAside: (name) => change(() => files.set('copy', files.get(name)) && 'copy'),
    async lock(name) {
      if (locks.has(name)) await new Promise((resolve) => locks.get(name).push(resolve));
      else locks.set(name, []);
      return read(null);
    },
    unlock(name) {
      const next = locks.get(name).shift();
      if (next) next();
      else locks.delete(name);
      return read(null);
    },
  };
  return storage;
}

/** The stores of one copy of the app, as its launch reads them. */
export async function openStores(storage = memoryStorage()) {
  const notices = new Notices();
  const stores = createStores(storage, notices);
  await loadStores(stores);
  return Object.assign(stores, { storage, notices });
}

/** Timers that move only when the test says so, with a display that refreshes at 60 Hz. */
export function fakeTimers() {
  if (!vi.isFakeTimers()) vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  return {
    performance,
    setTimeout,
    clearTimeout,
    requestAnimationFrame: (callback) => setTimeout(() => callback(performance.now()), 1000 / 60),
  };
}

export const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

let secrets = 0;

/** The services of one copy of the app, with no page. `heard` lists its sounds, and `told` its notices. */
export function testServices({ name, ...settings } = {}, storage = memoryStorage(), tab = new Map()) {
  const gamepads = [];
  const navigator = { getGamepads: () => gamepads };
  const window = Object.assign(new EventTarget(), { document: { hasFocus: () => true, hidden: false }, navigator });
  const plugIn = (index, id = 'Pad') => {
    const gamepad = { id, index, mapping: 'standard', axes: [0, 0], buttons: Array(16).fill({ pressed: false }) };
    const announce = (type) => window.dispatchEvent(Object.assign(new Event(type), { gamepad }));
    gamepads[index] = gamepad;
    announce('gamepadconnected');
    return {
      set: (button, pressed) => gamepad.buttons.splice(button, 1, { pressed }),
      tilt: (axis, value) => gamepad.axes.splice(axis, 1, value),
      unplug: () => gamepads.splice(index, 1, null) && announce('gamepaddisconnected'),
    };
  };
  const notices = new Notices();
  const devices = new Devices(window);
  const stores = createStores(storage, notices);
  const heard = [];
  stores.settings.update((before) => ({ ...before, ...settings }));
  if (name) stores.people.update(stores.people.current.get().id, { name });
  const key = (type, code, time = performance.now()) =>
    window.dispatchEvent(Object.defineProperty(Object.assign(new Event(type), { code }), 'timeStamp', { value: time }));
  return Object.assign(stores, {
    storage,
    window,
    notices,
    devices,
    loop: new Loop(fakeTimers(), devices.pollPads),
    surroundings: {
      now: () => performance.now(),
      random: () => 0.5,
      secret: () => `id${++secrets}`,
      date: () => new Date().toISOString(),
    },
    sound: { play: (effect) => heard.push(effect), setTune() {}, setHurry() {} },
    tab: new TabMemory(() => ({ getItem: (key) => tab.get(key), setItem: (key, text) => tab.set(key, text) })),
    heard,
    told: () => notices.shown.get().map(({ words }) => words(i18next.t)),
    key,
    plugIn,
    tap: (code) => [key('keydown', code), key('keyup', code)],
  });
}

export const SETUP = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: '114104' };

/** A game that the CPU plays for so many frames, and that then runs to its end. */
export function replayOf(frames, date = '2026-05-17T19:30:00.000Z') {
  const play = startPlay(SETUP);
  const bot = createBot(3);
  while (!endingOf(play.game)) advance(play, play.game.frame < frames ? bot.buttons(play.game) : 0);
  return {
    date,
    kind: 'solo',
    players: [{ name: 'Mira', recording: recordingOf(play), result: resultOf(play.game) }],
    winner: null,
  };
}
