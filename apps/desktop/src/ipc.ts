import type { FoundRoom, LinkFault } from '@longbar/match';
import type { Desktop, OpenedReplay, Platform, Storage } from '@longbar/platform';
import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
// The full library would add to each launch.
import * as z from 'zod/mini';
import type { Log } from './log';
import { isPage } from './page';
import { isStoredName } from './storage';

const storedName = z.string().check(z.refine(isStoredName, 'Not the name of a stored text'));
const MOST_BYTES = 64 * 1024 * 1024;
const upTo = (length: number): z.ZodMiniString<string> => z.string().check(z.maxLength(length));
const portFrom = (lowest: number): z.ZodMiniInt => z.int().check(z.gte(lowest), z.lte(65_535));
const text = upTo(MOST_BYTES);
const bytes = z.instanceof(Uint8Array).check(z.maxLength(MOST_BYTES));
const linkId = z.int();
const nothing = z.tuple([]);

/** The channels of `ipcRenderer.invoke`, which are answered, with the arguments of each. */
const INVOKE = {
  read: z.tuple([storedName]),
  write: z.tuple([storedName, text]),
  remove: z.tuple([storedName]),
  list: z.tuple([storedName]),
  copyAside: z.tuple([storedName]),
  lock: z.tuple([storedName]),
  unlock: z.tuple([storedName]),
  saveFile: z.tuple([upTo(255), z.union([text, bytes])]),
  // The hosted room checks the options.
  host: z.tuple([portFrom(0), z.unknown()]),
  resumeHosting: z.tuple([portFrom(1)]),
  stopHosting: z.tuple([z.optional(z.boolean())]),
};

/** The channels of `ipcRenderer.send`, which get no answer. */
const SEND = {
  dial: z.tuple([linkId, text]),
  send: z.tuple([linkId, text]),
  closeLink: z.tuple([linkId]),
  watchRooms: z.tuple([z.boolean()]),
  watchAddresses: z.tuple([z.boolean()]),
  watchFiles: z.tuple([z.boolean()]),
  setActivities: z.tuple([z.readonly(z.array(z.enum(['lobby', 'hosting', 'playing', 'match'])))]),
  openScreen: z.tuple([upTo(300), z.optional(upTo(200))]),
  toggleFullScreen: nothing,
  setLanguage: z.tuple([upTo(35)]),
  log: z.tuple([text]),
  showLog: nothing,
  quit: nothing,
  readyToQuit: nothing,
};

/** What the main process sends to the page. */
export interface Events {
  opened: [link: number];
  received: [link: number, text: string];
  closed: [link: number, fault: LinkFault];
  rooms: [rooms: FoundRoom[] | null];
  addresses: [addresses: string[]];
  file: [file: OpenedReplay];
  quitting: [chosen: boolean];
}

type Api = Storage & Platform & Desktop;
export type InvokeHandlers = {
  [Name in keyof typeof INVOKE]: (...args: z.infer<(typeof INVOKE)[Name]>) => ReturnType<Api[Name]>;
};
export type SendHandlers = { [Name in keyof typeof SEND]: (...args: z.infer<(typeof SEND)[Name]>) => void };
export type Handlers = InvokeHandlers & SendHandlers;
export type Emit = <Name extends keyof Events>(name: Name, ...args: Events[Name]) => void;

export function emitterFor(page: WebContents): Emit {
  return (name, ...args) => {
    if (!page.isDestroyed() && !page.isCrashed()) page.send(name, ...args);
  };
}

/** A handler runs only for the game's own top frame, and only with arguments that its schema allows. */
export function handleIpc(page: WebContents, log: Log, handlers: Partial<Handlers>): void {
  for (const [name, schema] of Object.entries({ ...INVOKE, ...SEND })) {
    const handler = handlers[name as keyof Handlers];
    if (!handler) continue;
    const handle = async ({ senderFrame: frame }: IpcMainEvent | IpcMainInvokeEvent, ...args: unknown[]) => {
      if (frame !== page.mainFrame || !isPage(frame.url)) throw new Error(`Refused ${name}: not from the game`);
      const parsed = schema.safeParse(args);
      if (!parsed.success) throw new Error(`Refused ${name}: ${z.prettifyError(parsed.error)}`);
      return Reflect.apply(handler, null, parsed.data);
    };
    if (name in INVOKE) page.ipc.handle(name, handle);
    else page.ipc.on(name, (...args) => handle(...args).catch((error) => log.write(String(error))));
  }
}
