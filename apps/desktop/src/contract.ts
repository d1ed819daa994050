import { type FoundRoom, type LinkFault, optionsSchema } from '@longbar/match';
import type { Desktop, OpenedFile, Platform, Storage } from '@longbar/platform';
import { z } from 'zod';
import { isStoredName } from './storage';

const storedName = z.string().refine(isStoredName, 'Not the name of a stored text');
const text = z.string().max(64 * 1024 * 1024);
const linkId = z.int();
const nothing = z.tuple([]);

/** What the page may ask of the main process, with the arguments of each. Each name is an IPC channel. */
export const QUESTIONS = {
  read: z.tuple([storedName]),
  write: z.tuple([storedName, text]),
  remove: z.tuple([storedName]),
  list: z.tuple([storedName]),
  copyAside: z.tuple([storedName]),
  saveFile: z.tuple([z.string().max(255), text]),
  host: z.tuple([z.int().min(0).max(65_535), optionsSchema]),
  stopHosting: nothing,
};

/** What the page may tell the main process, which does not answer. */
export const ORDERS = {
  dial: z.tuple([linkId, text]),
  send: z.tuple([linkId, text]),
  hangUp: z.tuple([linkId]),
  findRooms: z.tuple([z.boolean()]),
  awaitFiles: z.tuple([z.boolean()]),
  setActivity: z.tuple([z.enum(['menu', 'playing', 'match'])]),
  toggleFullScreen: nothing,
  setLanguage: z.tuple([z.string().max(35)]),
  log: z.tuple([text]),
  showLog: nothing,
  quit: nothing,
  readyToQuit: nothing,
};

/** What the main process tells the page. */
export interface News {
  opened: [link: number];
  received: [link: number, text: string];
  closed: [link: number, fault: LinkFault];
  rooms: [rooms: FoundRoom[] | null];
  file: [file: OpenedFile];
  quitting: [];
}

type Answering = Storage & Platform & Desktop;
export type Questions = {
  [Name in keyof typeof QUESTIONS]: (...args: z.infer<(typeof QUESTIONS)[Name]>) => ReturnType<Answering[Name]>;
};
export type Orders = { [Name in keyof typeof ORDERS]: (...args: z.infer<(typeof ORDERS)[Name]>) => void };
export type Tell = <Name extends keyof News>(name: Name, ...args: News[Name]) => void;
