import type { Dial, FoundRoom, LinkListener } from '@longbar/match';
import type { OpenedFile, Platform, Unsubscribe } from '@longbar/platform';
import { contextBridge, ipcRenderer } from 'electron';
import type { News, Orders, Questions } from './contract';

function question<Name extends keyof Questions>(name: Name): Questions[Name] {
  return ((...args: unknown[]) => ipcRenderer.invoke(name, ...args)) as Questions[Name];
}

function order<Name extends keyof Orders>(name: Name, ...args: Parameters<Orders[Name]>): void {
  ipcRenderer.send(name, ...args);
}

function hear<Name extends keyof News>(name: Name, listener: (...args: News[Name]) => void): void {
  ipcRenderer.on(name, (_event, ...args) => listener(...(args as News[Name])));
}

/** `wanted` hears when the first listener comes and when the last one goes. */
function subscribe<Listener>(
  listeners: Set<Listener>,
  listener: Listener,
  wanted?: (on: boolean) => void,
): Unsubscribe {
  if (listeners.add(listener).size === 1) wanted?.(true);
  return () => {
    if (listeners.delete(listener) && listeners.size === 0) wanted?.(false);
  };
}

const links = new Map<number, LinkListener>();
let lastLink = 0;
hear('opened', (id) => links.get(id)?.opened());
hear('received', (id, text) => links.get(id)?.received(text));
hear('closed', (id, fault) => {
  const listener = links.get(id);
  links.delete(id);
  listener?.closed(fault);
});

const dial: Dial = (address, listener) => {
  const id = ++lastLink;
  links.set(id, listener);
  order('dial', id, address);
  return {
    send: (text) => order('send', id, text),
    close: () => {
      if (links.delete(id)) order('hangUp', id);
    },
  };
};

const roomListeners = new Set<(rooms: FoundRoom[] | null) => void>();
hear('rooms', (rooms) => {
  for (const listener of roomListeners) listener(rooms);
});

const fileListeners = new Set<(file: OpenedFile) => void>();
hear('file', (file) => {
  for (const listener of fileListeners) listener(file);
});

const quitListeners = new Set<() => Promise<void>>();
hear('quitting', async () => {
  await Promise.allSettled([...quitListeners].map(async (listener) => listener()));
  order('readyToQuit');
});

const LANGUAGES = '--longbar-languages=';

const platform: Platform = {
  storage: {
    read: question('read'),
    write: question('write'),
    remove: question('remove'),
    list: question('list'),
    copyAside: question('copyAside'),
  },
  saveFile: question('saveFile'),
  dial,
  setActivity: (activity) => order('setActivity', activity),
  toggleFullScreen: () => order('toggleFullScreen'),
  languages: process.argv.flatMap((arg) => (arg.startsWith(LANGUAGES) ? arg.slice(LANGUAGES.length).split(',') : [])),
  desktop: {
    host: question('host'),
    stopHosting: question('stopHosting'),
    findRooms: (listener) => subscribe(roomListeners, listener, (on) => order('findRooms', on)),
    onOpenFile: (listener) => subscribe(fileListeners, listener, (on) => order('awaitFiles', on)),
    beforeQuit: (listener) => subscribe(quitListeners, listener),
    setLanguage: (language) => order('setLanguage', language),
    log: (message) => order('log', message),
    showLog: () => order('showLog'),
    quit: () => order('quit'),
  },
};

contextBridge.exposeInMainWorld('longbar', platform);
