import type { Dial, FoundRoom, Options } from '@longbar/match';
import type { OpenedReplay } from './opened-file';

export { chooseLanguage } from './choose-language';
export { decodeText } from './decode-text';
export * from './event-page';
export * from './opened-file';
export { CONTENT_TYPES, securityHeaders } from './page-headers';

/** The stored choices that the shell must know before it has a page. */
export const LAUNCH_FILE = 'launch.json';

/** Why the disk or the browser refused to read or keep something. `quota`: the browser allows this site no more. */
export type StorageFault = 'full' | 'quota' | 'read-only' | 'other';
export type Stored<Value> = { ok: true; value: Value } | { ok: false; fault: StorageFault };

/**
 * Named texts that outlive the app. A name is `settings.json`, or has one folder: `replays/abc-1.longbar`.
 * Its parts are lower-case letters, digits, hyphens and dots, and start with a letter or digit.
 */
export interface Storage {
  /** `null` if there is no such text. */
  read(name: string): Promise<Stored<string | null>>;
  /** All or nothing, and in the order of the calls. */
  write(name: string, text: string): Promise<Stored<null>>;
  remove(name: string): Promise<Stored<null>>;
  /** The full names of the texts in a folder. */
  list(folder: string): Promise<Stored<string[]>>;
  /** Keeps an exact copy under a new name, which it gives. */
  copyAside(name: string): Promise<Stored<string>>;
  /**
   * Waits until nobody else holds a name, in this copy of the app or another, and then holds it until `unlock` or until
   * the page goes. It is for a read, a change and a write; it keeps out only those who also lock. It fails if the name
   * stays held for ten seconds, or the disk refuses.
   */
  lock(name: string): Promise<Stored<null>>;
  /** Takes effect after the writes that were asked for before it. Call it once for each `lock` that succeeded. */
  unlock(name: string): Promise<Stored<null>>;
}

export type Hosting =
  | {
      ok: true;
      port: number;
      /** The addresses to read out to a friend, with the port, the likeliest first. */
      addresses: string[];
      /** Makes the client that says hello with it the room's host. */
      key: string;
    }
  | { ok: false; fault: 'port-in-use' | 'port-forbidden' | 'not-saved' | 'other' };

/**
 * Each activity keeps the screen awake. `playing` and `match` keep shortcuts off.
 * `match` asks before quitting, and so does `hosting`, which is a room that others would lose.
 */
export type Activity = 'lobby' | 'hosting' | 'playing' | 'match';

export type Unsubscribe = () => void;

/** What only the installed app can do. */
export interface Desktop {
  /** Whether this launch paints without waiting for the screen's refresh. `LAUNCH_FILE` sets it for the next. */
  hasLowestLatency: boolean;
  host(port: number, options: Options): Promise<Hosting>;
  /** The room that is still open on that port, as after a reload, or else the one that was saved for it. */
  resumeHosting(port: number): Promise<Hosting>;
  /** Tells everyone in the room that it is closed. With `mayReopen` it stays saved, and they wait for it. */
  stopHosting(mayReopen?: boolean): Promise<void>;
  /**
   * Reports the hosted room's addresses, with the port and the likeliest first, at once and on each change.
   * The list is empty while the machine is on no network. Nothing is reported while no room is hosted.
   */
  watchAddresses(listener: (addresses: string[]) => void): Unsubscribe;
  /** Reports all open rooms on the LAN whenever they change, or `null` if discovery is off or blocked. */
  findRooms(listener: (rooms: FoundRoom[] | null) => void): Unsubscribe;
  /** Shows a room to an audience in a second window, in place of the one that is open. */
  openScreen(address: string, pin?: string): void;
  /** Also reports files that were opened before the listener was there. */
  onOpenFile(listener: (file: OpenedReplay) => void): Unsubscribe;
  /** The window closes once the listener has settled, or after two seconds. A shutdown is not `chosen`. */
  beforeQuit(listener: (chosen: boolean) => Promise<void>): Unsubscribe;
  /** The language of the menu and the dialogs, as the name of a file in `locales/`. */
  setLanguage(language: string): void;
  log(message: string): void;
  showLog(): void;
  quit(): void;
}

/** All that the renderer knows of the world outside the page. */
export interface Platform {
  storage: Storage;
  /** Asks where to put the file. `false` if the player cancelled. */
  saveFile(name: string, content: string | Uint8Array<ArrayBuffer>): Promise<Stored<boolean>>;
  dial: Dial;
  /** There may be several at once, as when a room's host warms up. */
  setActivities(activities: readonly Activity[]): void;
  toggleFullScreen(): void;
  /** The system's languages, the preferred first. */
  languages: readonly string[];
  /** In a browser: the link that the page was opened by. Once it has been used, `shorten` takes its query out of sight. */
  link?: { read(): string; shorten(): void };
  desktop: Desktop | null;
}
