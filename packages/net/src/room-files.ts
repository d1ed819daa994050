import { readFile, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as wait } from 'node:timers/promises';
import {
  type EventRecord,
  type EventResults,
  formatResults,
  formatRoom,
  type Keeper,
  parseRoom,
  REPLAY_EXTENSION,
  type SavedRoom,
  type SavedRoomFault,
} from '@longbar/match';
import { decodeText, type EventPage } from '@longbar/platform';
import { writeFile } from 'atomically';
import lockfile from 'proper-lockfile';
import { isOwnPage, isOwnResults, moveAsideUnless } from './results-file';

/** In milliseconds. */
const RETRY_AFTER = 2000;
/** The lock of a process that was killed is free after two seconds, and so a new one waits a little longer for it. */
const LOCK = { realpath: false, stale: 2000, update: 1000 };
const LOCK_WAIT = 3500;
const LOCK_RETRY = 100;
/** The state holds the PIN and the tokens. */
const MODES = { replays: 0o644, state: 0o600, results: 0o644, page: 0o644 };

/** In the order of writing: a state that names a game is never on the disk before that game. */
const KINDS = ['replays', 'state', 'results', 'page'] as const;
export type FileKind = (typeof KINDS)[number];

/** Files, and for the replays a folder. */
export type RoomPaths = Partial<Record<FileKind, string>>;

export interface FileListener {
  /** Called when writes of a kind begin to fail, and not for each retry. */
  failed(kind: FileKind, error: Error): void;
  recovered?(kind: FileKind): void;
  /** The file held something other than this event, and has been moved to `path`. */
  movedAside?(kind: FileKind, path: string): void;
}

/** Keeps a room on the disk. Every write is atomic, and one that fails is tried again until it works. */
export class RoomFiles implements Keeper {
  /** What is still to be written. A newer write of the same thing takes the place of an older. */
  private readonly unwritten: Record<FileKind, Map<string, () => Promise<void>>> = {
    replays: new Map(),
    state: new Map(),
    results: new Map(),
    page: new Map(),
  };
  private readonly failing = new Set<FileKind>();
  private readonly unlocks = new Map<FileKind, () => Promise<void>>();
  private latestTry: Promise<void> = Promise.resolve();
  private isTryQueued = false;
  private timer: NodeJS.Timeout | undefined;
  /** The event that each file is known to hold. */
  private readonly events = new Map<FileKind, string>();

  constructor(
    readonly paths: RoomPaths,
    private readonly listener: FileListener,
    private readonly writePage?: (record: EventRecord) => Promise<EventPage>,
  ) {}

  get hasFailed(): boolean {
    return this.failing.size > 0;
  }

  /** Keeps other rooms from a file until `close`. Rejects with the code `ELOCKED` if one has it. */
  async lock(kind: Exclude<FileKind, 'replays'>, patience = LOCK_WAIT): Promise<void> {
    const path = this.paths[kind];
    if (path === undefined || this.unlocks.has(kind)) return;
    const onCompromised = (): unknown => this.unlocks.delete(kind);
    const target = await realpath(path).catch(() => path);
    try {
      this.unlocks.set(kind, await lockfile.lock(target, { ...LOCK, onCompromised }));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || patience <= 0) throw error;
      await wait(LOCK_RETRY);
      await this.lock(kind, patience - LOCK_RETRY);
    }
  }

  /** `null` if there is no state file, or it is blank. */
  async readRoom(): Promise<{ saved: SavedRoom } | SavedRoomFault | null> {
    try {
      const text = this.paths.state === undefined ? '' : decodeText(await readFile(this.paths.state));
      return text.trim() ? parseRoom(text) : null;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  keepRoom(saved: SavedRoom): void {
    this.add('state', '', (path) => this.write('state', path, formatRoom(saved)));
  }

  keepResults(results: EventResults): void {
    this.keepEvent('results', results.id, isOwnResults, async () => formatResults(results));
  }

  keepPage(record: EventRecord): void {
    const { writePage } = this;
    const id = `${record.room}-${record.event.id}`;
    if (writePage) this.keepEvent('page', id, isOwnPage, async () => (await writePage(record)).html);
  }

  keepReplay(id: string, text: string): void {
    this.add('replays', id, (folder) => this.write('replays', join(folder, `${id}.${REPLAY_EXTENSION}`), text));
  }

  async readReplay(id: string): Promise<string | null> {
    const { replays: folder } = this.paths;
    return folder === undefined
      ? null
      : readFile(join(folder, `${id}.${REPLAY_EXTENSION}`)).then(decodeText, () => null);
  }

  removeRoom(): void {
    this.add('state', '', (path) => rm(path, { force: true }));
  }

  whenTried(callback: () => void): void {
    void this.latestTry.then(callback);
  }

  /** Tries once more to write what is unwritten, and gives the kinds of file that still are. */
  async flush(): Promise<FileKind[]> {
    this.queueTry();
    await this.latestTry;
    return KINDS.filter((kind) => this.failing.has(kind));
  }

  /** Flushes, and gives the locks up. */
  async close(): Promise<FileKind[]> {
    const unsaved = await this.flush();
    clearTimeout(this.timer);
    await Promise.allSettled([...this.unlocks.values()].map((unlock) => unlock()));
    this.unlocks.clear();
    return unsaved;
  }

  /** Writes a file about the event `id`, and never over another event's. */
  private keepEvent(kind: FileKind, id: string, isOwn: typeof isOwnPage, text: () => Promise<string>): void {
    this.add(kind, id, async (path) => {
      const made = await text();
      const aside = id === this.events.get(kind) ? null : await moveAsideUnless(path, (old) => isOwn(old, id));
      if (aside) this.listener.movedAside?.(kind, aside);
      await this.write(kind, path, made);
      this.events.set(kind, id);
    });
  }

  private add(kind: FileKind, name: string, job: (path: string) => Promise<void>): void {
    const path = this.paths[kind];
    if (path === undefined) return;
    this.unwritten[kind].set(name, () => job(path));
    this.queueTry();
  }

  /** Given a text, the library would take a short write on a filling disk for a whole one. It writes a stream to its end. */
  private write(kind: FileKind, path: string, text: string): Promise<void> {
    return writeFile(path, Readable.from(text), { mode: MODES[kind], timeout: 1000 });
  }

  private queueTry(): void {
    if (this.isTryQueued) return;
    this.isTryQueued = true;
    this.latestTry = this.latestTry.then(() => this.tryWrites());
  }

  private async tryWrites(): Promise<void> {
    this.isTryQueued = false;
    clearTimeout(this.timer);
    for (const [kind, jobs] of KINDS.map((each) => [each, [...this.unwritten[each]]] as const)) {
      try {
        for (const [name, job] of jobs) {
          // A lock is lost if this process has stood still and another has taken it, or if its folder was removed.
          if (kind !== 'replays') await this.lock(kind, 0);
          await job();
          if (this.unwritten[kind].get(name) === job) this.unwritten[kind].delete(name);
        }
        if (this.failing.delete(kind)) this.listener.recovered?.(kind);
      } catch (error) {
        if (!this.failing.has(kind)) this.listener.failed(kind, error as Error);
        this.failing.add(kind);
      }
    }
    if (this.hasFailed) this.timer = setTimeout(() => this.queueTry(), RETRY_AFTER);
  }
}
