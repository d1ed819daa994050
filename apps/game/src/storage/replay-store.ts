import { bearsOut, formatReplay, type Hands, parseReplay, REPLAY_EXTENSION, type Replay } from '@longbar/match';
import type { OpenedFile, Storage, Stored } from '@longbar/platform';
import type { Notices } from '../text/notices';
import { RetriedJob, succeeded } from './file/retry';
import type { StoredFile } from './file/stored-file';
import { byDate, entryFor, entryOf, expiredIds, type IndexEntry, LATEST_KEPT } from './replay-index';
import type { HighScore } from './scores';

export const REPLAYS_FOLDER = 'replays';

function fileOf(id: string): string {
  return `${REPLAYS_FOLDER}/${id}.${REPLAY_EXTENSION}`;
}

export interface MarkedReplay extends Pick<IndexEntry, 'id' | 'kept' | 'own'> {
  replay: Replay;
}

/** The replay files, and the index that lists them. */
export class ReplayStore {
  /** The replays whose files are not written yet, by id. */
  private readonly unsaved = new Map<string, MarkedReplay>();
  private readonly writing: RetriedJob;

  constructor(
    private readonly storage: Storage,
    private readonly notices: Notices,
    readonly index: StoredFile<{ replays: IndexEntry[] }>,
    private readonly scores: StoredFile<{ scores: HighScore[] }>,
  ) {
    this.writing = new RetriedJob(() => this.writeUnsaved(), notices);
  }

  /** Includes the replays that are not written yet. */
  get ids(): string[] {
    return [...this.unsaved.keys(), ...this.index.value.replays.map(({ id }) => id)];
  }

  /** Replaces any replay with the same id, but never clears its marks. */
  async save(id: string, replay: Replay, kept = false, own?: true): Promise<void> {
    await this.write([{ id, replay, kept, own }]);
    await this.delete(...(await this.expired(LATEST_KEPT)));
  }

  /** Saves a game in which this person played. */
  saveOwn(id: string, replay: Replay): Promise<void> {
    return this.save(id, replay, false, true);
  }

  /** Adds the replays that are not here yet, and marks to keep whichever they would push out. */
  async merge(replays: readonly MarkedReplay[]): Promise<void> {
    const known = new Set(this.ids);
    await this.write(replays.filter(({ id }) => !known.has(id)));
    const marked = new Set([
      ...replays.flatMap(({ id, kept }) => (kept ? id : [])),
      ...(await this.expired(LATEST_KEPT)),
    ]);
    this.change((entries) => entries.map((entry) => (marked.has(entry.id) ? { ...entry, kept: true } : entry)));
  }

  /** Removes a replay's file, unless the index lists it. */
  async removeIfUnlisted(name: string): Promise<void> {
    const { replays } = await this.index.peek();
    if (![...this.ids, ...replays.map(({ id }) => id)].some((id) => fileOf(id) === name))
      await this.storage.remove(name);
  }

  /** Tries once more to write what is unsaved. */
  async flush(): Promise<void> {
    await this.writing.run();
    await this.index.flush();
  }

  /** `false` if a file could not be removed. */
  async delete(...ids: string[]): Promise<boolean> {
    const gone = new Set<string>();
    for (const id of ids) {
      this.unsaved.delete(id);
      if (succeeded(await this.storage.remove(fileOf(id)), this.notices)) gone.add(id);
    }
    if (gone.size > 0) this.change((entries) => entries.filter(({ id }) => !gone.has(id)));
    return gone.size === ids.length;
  }

  /**
   * Makes room by deleting the oldest replay that is neither marked to keep nor a high score's or, with `evenKept`, the
   * oldest of any. `false` if there is none.
   */
  async dropOldest(evenKept: boolean): Promise<boolean> {
    const kept = evenKept ? byDate(this.index.value.replays).map(({ id }) => id) : [];
    const oldest = [...kept, ...(await this.expired(0))].findLast((id) => !this.unsaved.has(id));
    return oldest !== undefined && this.delete(oldest);
  }

  keep(id: string, kept: boolean): void {
    this.change((entries) => entries.map((entry) => (entry.id === id ? { ...entry, kept } : entry)));
  }

  async load(id: string): Promise<Replay | null> {
    const name = fileOf(id);
    const found = await this.read(id);
    return this.accept(found.ok && found.value !== null ? { name, text: found.value } : { name, fault: 'unreadable' });
  }

  /** Like `load`, but checks no result and posts no notice. For pictures and labels. */
  async peek(id: string): Promise<Replay | null> {
    const found = await this.read(id);
    const read = parseReplay((found.ok && found.value) || '');
    return 'replay' in read ? read.replay : null;
  }

  /** Changes the name of a replay's first player, whose game is the high score. */
  async rename(id: string, name: string): Promise<void> {
    const replay = await this.peek(id);
    if (!replay) return;
    const [first, ...others] = replay.players;
    await this.save(id, { ...replay, players: [{ ...first, name }, ...others] });
  }

  /**
   * Sets the hands of a replay's imported game or, with none, goes back to the estimate. Gives the changed replay, which
   * is also saved if it is one of the stored ones.
   */
  async setHands(replay: Replay, chosenHands: Hands | undefined): Promise<Replay> {
    const players = replay.players.map((player) =>
      player.imported ? { ...player, imported: { ...player.imported, chosenHands } } : player,
    ) as Replay['players'];
    const entry = entryOf(this.index.value.replays, replay);
    if (entry) await this.save(entry.id, { ...replay, players });
    return { ...replay, players };
  }

  /** Reads the files of the entries that have no `kind`, for that and for the score with its bonus. */
  async completeIndex(): Promise<void> {
    const read = new Map<string, Replay | null>();
    for (const { id, kind } of this.index.value.replays) if (!kind) read.set(id, await this.peek(id));
    if (![...read.values()].some(Boolean)) return;
    this.change((entries) =>
      entries.map((entry) => {
        const replay = read.get(entry.id);
        return replay ? { ...entry, ...entryFor(entry.id, replay, entry.kept) } : entry;
      }),
    );
  }

  /** Importing a replay that is already stored replaces it under its old id. */
  async import(file: OpenedFile, newId: string): Promise<Replay | null> {
    const replay = this.accept(file);
    if (!replay) return null;
    await this.completeIndex();
    await this.save(entryOf(this.index.value.replays, replay)?.id ?? newId, replay, true);
    return replay;
  }

  /** A console's recording has no date, so its game is known again by its placements, from which its seed is made. */
  async addImported(replay: Replay, newId: string): Promise<Replay> {
    const known = this.index.value.replays.find(
      (entry) => entry.kind === 'imported' && entryOf([entry], { ...replay, date: entry.date }),
    );
    const stored = known && (await this.peek(known.id));
    await this.save(known?.id ?? newId, stored ?? replay, true);
    return stored ?? replay;
  }

  /** Lists replay files that are missing from the index. Their marks are lost, so all are marked to keep. */
  async repairIndex(): Promise<void> {
    await this.index.load();
    const names = await this.storage.list(REPLAYS_FOLDER);
    const listed = new Set(this.index.value.replays.map(({ id }) => fileOf(id)));
    const lost: IndexEntry[] = [];
    for (const name of names.ok ? names.value : []) {
      const id = name.slice(REPLAYS_FOLDER.length + 1, -REPLAY_EXTENSION.length - 1);
      const replay = name === fileOf(id) && !listed.has(name) && (await this.peek(id));
      if (replay) lost.push(entryFor(id, replay, true));
    }
    if (lost.length === 0) return;
    this.change((entries) => {
      // Another copy of the app may have listed some in the meantime.
      const ids = new Set(entries.map(({ id }) => id));
      return [...entries, ...byDate(lost).filter(({ id }) => !ids.has(id))];
    });
  }

  private async read(id: string): Promise<Stored<string | null>> {
    const waiting = this.unsaved.get(id);
    return waiting ? { ok: true, value: formatReplay(waiting.replay) } : this.storage.read(fileOf(id));
  }

  private async write(replays: readonly MarkedReplay[]): Promise<void> {
    for (const each of replays) {
      const waiting = this.unsaved.get(each.id);
      this.unsaved.set(each.id, { ...each, kept: each.kept || Boolean(waiting?.kept), own: each.own ?? waiting?.own });
    }
    await this.writing.run();
    await this.index.settled;
  }

  /** Goes on after a failed write, because a smaller replay may still fit. */
  private async writeUnsaved(): Promise<Stored<null>> {
    let outcome: Stored<null> = { ok: true, value: null };
    for (const [id, waiting] of this.unsaved) {
      const written = await this.storage.write(fileOf(id), formatReplay(waiting.replay));
      if (!written.ok) {
        outcome = written;
        continue;
      }
      if (this.unsaved.get(id) === waiting) this.unsaved.delete(id);
      this.change((entries) => {
        const before = entries.find((entry) => entry.id === id);
        const entry = entryFor(id, waiting.replay, waiting.kept || Boolean(before?.kept));
        return [{ ...entry, own: waiting.own ?? before?.own }, ...entries.filter((other) => other.id !== id)];
      });
    }
    return outcome;
  }

  /** Reads both files again, to respect the marks and high scores of other copies of the app. */
  private async expired(spared: number): Promise<string[]> {
    const [{ replays }, { scores }] = await Promise.all([this.index.peek(), this.scores.peek()]);
    return expiredIds(
      replays,
      scores.map(({ id }) => id),
      spared,
    );
  }

  private change(change: (entries: IndexEntry[]) => IndexEntry[]): void {
    this.index.update(({ replays }) => ({ replays: change(replays) }));
  }

  /** `null`, with a notice that says why, unless the file is a replay that plays to its stated results. */
  private accept(file: OpenedFile): Replay | null {
    const read = 'text' in file ? parseReplay(file.text) : file;
    if ('replay' in read && read.replay.players.every(bearsOut)) return read.replay;
    const fault = 'fault' in read ? read.fault : 'false';
    this.notices.post('replay', (t) => t(`replays.faults.${fault}`, { name: file.name }));
    return null;
  }
}
