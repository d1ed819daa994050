import {
  bearsOut,
  countSchema,
  dateSchema,
  formatReplay,
  listOf,
  nameSchema,
  parseReplay,
  REPLAY_EXTENSION,
  type Replay,
  setupSchema,
} from '@longbar/match';
import type { OpenedFile, Storage, Stored } from '@longbar/platform';
import { z } from 'zod';
import type { Notices } from '../text/notices';
import { RetriedJob, succeeded } from './retry';
import { type HighScore, totalOf } from './scores';
import { type FileFormat, MOST_ENTRIES, StoredFile } from './stored-file';

const LATEST_KEPT = 200;

/** What the list of replays shows of one, so that it need not open them all. */
const entrySchema = z.object({
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]*$/),
  date: dateSchema,
  setup: setupSchema,
  players: listOf(z.object({ name: nameSchema, score: countSchema }), 2),
  kept: z.boolean(),
  /** Release 1 left it out, and left a cleared game's bonus out of the score. */
  kind: z.enum(['solo', 'match', 'practice']).optional(),
});
export type IndexEntry = z.infer<typeof entrySchema>;

/** The latest to arrive first. */
export const REPLAY_INDEX_FORMAT: FileFormat<{ replays: IndexEntry[] }> = {
  name: 'replays.json',
  version: 1,
  schema: z.object({ replays: listOf(entrySchema, MOST_ENTRIES) }),
  defaults: { replays: [] },
};

function entryFor(id: string, { date, kind, players }: Replay, kept: boolean): IndexEntry {
  const scores = players.map(({ name, recording, result }) => ({
    name,
    score: kind === 'match' ? result.score : totalOf(recording.setup, result),
  }));
  return { id, date, setup: players[0].recording.setup, players: scores, kept, kind };
}

/** The latest first, of those that are neither among the `spared` latest, marked to keep, nor a high score's. */
export function expiredIds(
  replays: readonly IndexEntry[],
  highScoreIds: readonly string[],
  spared = LATEST_KEPT,
): string[] {
  const highScores = new Set(highScoreIds);
  return replays.slice(spared).flatMap(({ id, kept }) => (kept || highScores.has(id) ? [] : id));
}

const FOLDER = 'replays';

function fileOf(id: string): string {
  return `${FOLDER}/${id}.${REPLAY_EXTENSION}`;
}

/** The replay files, and the index that lists them. */
export class ReplayStore {
  readonly index: StoredFile<{ replays: IndexEntry[] }>;
  /** By id, those whose files are still to be written. */
  private readonly unsaved = new Map<string, { replay: Replay; kept: boolean }>();
  private readonly writing: RetriedJob;

  constructor(
    private readonly storage: Storage,
    private readonly notices: Notices,
    private readonly scores: StoredFile<{ scores: HighScore[] }>,
  ) {
    this.index = new StoredFile(storage, notices, REPLAY_INDEX_FORMAT);
    this.writing = new RetriedJob(() => this.writeUnsaved(), notices);
  }

  /** Also of those that are still to be written. */
  get ids(): string[] {
    return [...this.unsaved.keys(), ...this.index.value.replays.map(({ id }) => id)];
  }

  /** It replaces a replay with the same id, which stays marked to keep if it was. */
  async save(id: string, replay: Replay, kept = false): Promise<void> {
    this.unsaved.set(id, { replay, kept: kept || (this.unsaved.get(id)?.kept ?? false) });
    await this.writing.run();
    await this.index.settled;
    await this.delete(...(await this.expired(LATEST_KEPT)));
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

  /** Makes room by deleting the oldest replay that is neither marked to keep nor a high score's. `false` if there is none. */
  async dropOldest(): Promise<boolean> {
    const oldest = (await this.expired(0)).findLast((id) => !this.unsaved.has(id));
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

  /** Like `load`, for a picture or a label: it does not check the result, and tells nobody of a fault. */
  async peek(id: string): Promise<Replay | null> {
    const found = await this.read(id);
    const read = parseReplay((found.ok && found.value) || '');
    return 'replay' in read ? read.replay : null;
  }

  /** Changes the name in a solo game's replay. */
  async rename(id: string, name: string): Promise<void> {
    const replay = await this.peek(id);
    if (replay) await this.save(id, { ...replay, players: [{ ...replay.players[0], name }] });
  }

  /** Fills in, from their files, what the entries of release 1 lack. */
  async completeIndex(): Promise<void> {
    const read = new Map<string, Replay | null>();
    for (const { id, kind } of this.index.value.replays) if (!kind) read.set(id, await this.peek(id));
    if (![...read.values()].some(Boolean)) return;
    this.change((entries) =>
      entries.map((entry) => {
        const replay = read.get(entry.id);
        return replay ? entryFor(entry.id, replay, entry.kept) : entry;
      }),
    );
  }

  /** A replay that is here already keeps its id. */
  async import(file: OpenedFile, newId: string): Promise<Replay | null> {
    const replay = this.accept(file);
    if (!replay) return null;
    const score = entryFor(newId, replay, true).players[0]?.score;
    const twin = this.index.value.replays.find(
      ({ date, setup, players }) =>
        Date.parse(date) === Date.parse(replay.date) &&
        setup.seed === replay.players[0].recording.setup.seed &&
        players[0]?.score === score,
    );
    await this.save(twin?.id ?? newId, replay, true);
    return replay;
  }

  /** Puts files that the index has lost back in it. They are marked to keep, as they may have been. */
  async repairIndex(): Promise<void> {
    await this.index.load();
    const names = await this.storage.list(FOLDER);
    const listed = new Set(this.index.value.replays.map(({ id }) => fileOf(id)));
    const lost: IndexEntry[] = [];
    for (const name of names.ok ? names.value : []) {
      const id = name.slice(FOLDER.length + 1, -REPLAY_EXTENSION.length - 1);
      const replay = name === fileOf(id) && !listed.has(name) && (await this.peek(id));
      if (replay) lost.push(entryFor(id, replay, true));
    }
    if (lost.length === 0) return;
    lost.sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
    this.change((entries) => {
      // Another copy of the app may have listed some in the meantime.
      const ids = new Set(entries.map(({ id }) => id));
      return [...entries, ...lost.filter(({ id }) => !ids.has(id))];
    });
  }

  private async read(id: string): Promise<Stored<string | null>> {
    const waiting = this.unsaved.get(id);
    return waiting ? { ok: true, value: formatReplay(waiting.replay) } : this.storage.read(fileOf(id));
  }

  /** One that is refused does not hold back the others, which may be smaller. */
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
        const kept = waiting.kept || entries.some((entry) => entry.id === id && entry.kept);
        return [entryFor(id, waiting.replay, kept), ...entries.filter((entry) => entry.id !== id)];
      });
    }
    return outcome;
  }

  /** It counts the marks and the high scores of other copies of the app too. */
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

  /** `null`, with a notice that says why, if the file is no replay to be trusted. */
  private accept(file: OpenedFile): Replay | null {
    const read = 'text' in file ? parseReplay(file.text) : file;
    if ('replay' in read && read.replay.players.every(bearsOut)) return read.replay;
    const fault = 'fault' in read ? read.fault : 'false';
    this.notices.post('replay', (t) => t(`replays.faults.${fault}`, { name: file.name }));
    return null;
  }
}
