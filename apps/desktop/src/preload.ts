import type { Dial, LinkListener } from '@longbar/match';
import type { Platform, Unsubscribe } from '@longbar/platform';
import { contextBridge, ipcRenderer } from 'electron';
import type { Events, InvokeHandlers, SendHandlers } from './ipc';

function invoker<Name extends keyof InvokeHandlers>(name: Name): InvokeHandlers[Name] {
  return ((...args: unknown[]) => ipcRenderer.invoke(name, ...args)) as InvokeHandlers[Name];
}

function send<Name extends keyof SendHandlers>(name: Name, ...args: Parameters<SendHandlers[Name]>): void {
  ipcRenderer.send(name, ...args);
}

/** `watch` is the channel that turns the event on, and off again when its last listener has gone. */
function on<Name extends keyof Events>(
  name: Name,
  listener: (...args: Events[Name]) => void,
  watch?: Extract<keyof SendHandlers, `watch${string}`>,
): Unsubscribe {
  const handler = (_event: unknown, ...args: unknown[]): void => listener(...(args as Events[Name]));
  ipcRenderer.on(name, handler);
  if (watch) send(watch, true);
  return () => {
    ipcRenderer.off(name, handler);
    if (watch && ipcRenderer.listenerCount(name) === 0) send(watch, false);
  };
}

const links = new Map<number, LinkListener>();
let lastLink = 0;
on('opened', (id) => links.get(id)?.opened());
on('received', (id, text) => links.get(id)?.received(text));
on('closed', (id, fault) => {
  const listener = links.get(id);
  links.delete(id);
  listener?.closed(fault);
});

const dial: Dial = (address, listener) => {
  const id = ++lastLink;
  links.set(id, listener);
  send('dial', id, address);
  return {
    send: (text) => send('send', id, text),
    close: () => {
      if (links.delete(id)) send('closeLink', id);
    },
  };
};

const quitListeners = new Set<(chosen: boolean) => Promise<void>>();
on('quitting', async (chosen) => {
  await Promise.allSettled([...quitListeners].map(async (listener) => listener(chosen)));
  send('readyToQuit');
});

const LANGUAGES = '--longbar-languages=';

const platform: Platform = {
  storage: {
    read: invoker('read'),
    write: invoker('write'),
    remove: invoker('remove'),
    list: invoker('list'),
    copyAside: invoker('copyAside'),
    lock: invoker('lock'),
    unlock: invoker('unlock'),
  },
  saveFile: invoker('saveFile'),
  dial,
  setActivities: (activities) => send('setActivities', activities),
  toggleFullScreen: () => send('toggleFullScreen'),
  languages: process.argv.flatMap((arg) => (arg.startsWith(LANGUAGES) ? arg.slice(LANGUAGES.length).split(',') : [])),
  desktop: {
    hasLowestLatency: process.argv.includes('--longbar-lowest-latency=true'),
    host: invoker('host'),
    resumeHosting: invoker('resumeHosting'),
    stopHosting: invoker('stopHosting'),
    watchAddresses: (listener) => on('addresses', listener, 'watchAddresses'),
    findRooms: (listener) => on('rooms', listener, 'watchRooms'),
    openScreen: (address, pin) => send('openScreen', address, pin),
    onOpenFile: (listener) => on('file', listener, 'watchFiles'),
    beforeQuit(listener) {
      quitListeners.add(listener);
      return () => quitListeners.delete(listener);
    },
    setLanguage: (language) => send('setLanguage', language),
    log: (message) => send('log', message),
    showLog: () => send('showLog'),
    quit: () => send('quit'),
  },
};

contextBridge.exposeInMainWorld('longbar', platform);
