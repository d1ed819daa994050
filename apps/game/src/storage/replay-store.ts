import {
  bearsOut,
  countSchema,
  formatReplay,
  nameSchema,
  parseReplay,
  REPLAY_EXTENSION,
  type Replay,
  setupSchema,
} from '@longbar/match';
import type { OpenedFile, Storage } from '@longbar/platform';
import { z } from 'zod';
import type { Notices } from '../text/notices';
import { type HighScore, totalOf } from './scores';
import { type FileFormat, StoredFile, succeeded } from './stored-file';

const LATEST_KEPT = 200;

/** What the list of replays shows of one, so that it need not open them all. */
const entrySchema = z.object({
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]*$/),
  date: z.iso.datetime(),
  setup: setupSchema,
  players: z.array(z.object({ name: nameSchema, score: countSchema })),
  kept: z.boolean(),
  /** Release 1 left it out, and left a cleared game's bonus out of the score. */
  kind: z.enum(['solo', 'match', 'practice']).optional(),
});
export type IndexEntry = z.infer<typeof entrySchema>;

/** The latest to arrive first. */
export const REPLAY_INDEX_FORMAT: FileFormat<{ replays: IndexEntry[] }> = {
  name: 'replays.json',
  version: 1,
  schema: z.object({ replays: z.array(entrySchema) }),
  defaults: { replays: [] },
};

function entryFor(id: string, { date, kind, players }: Replay, kept: boolean): IndexEntry {
  const scores = players.map(({ name, recording, result }) => ({
    name,
    score: kind === 'match' ? result.score : totalOf(recording.setup, result),
  }));
  return { id, date, setup: players[0].recording.setup, players: scores, kept, kind };
}

export function expiredIds(replays: readonly IndexEntry[], highScoreIds: readonly string[]): string[] {
  return replays.slice(LATEST_KEPT).flatMap(({ id, kept }) => (kept || highScoreIds.includes(id) ? [] : id));
}

const FOLDER = 'replays';

function fileOf(id: string): string {
  return `${FOLDER}/${id}.${REPLAY_EXTENSION}`;
}

/** The replay files, and the index that lists them. */
export class ReplayStore {
  readonly index: StoredFile<{ replays: IndexEntry[] }>;

  constructor(
    private readonly storage: Storage,
    private readonly notices: Notices,
    private readonly scores: StoredFile<{ scores: HighScore[] }>,
  ) {
    this.index = new StoredFile(storage, notices, REPLAY_INDEX_FORMAT);
  }

  async save(id: string, replay: Replay, kept = false): Promise<void> {
    if (!succeeded(await this.storage.write(fileOf(id), formatReplay(replay)), this.notices)) return;
    this.change((entries) => [entryFor(id, replay, kept), ...entries.filter((other) => other.id !== id)]);
    await Promise.all([this.index.settled, this.scores.settled]);
    const highScoreIds = this.scores.value.scores.map((score) => score.id);
    for (const expired of expiredIds(this.index.value.replays, highScoreIds)) await this.delete(expired);
  }

  async delete(id: string): Promise<void> {
    if (succeeded(await this.storage.remove(fileOf(id)), this.notices))
      this.change((entries) => entries.filter((entry) => entry.id !== id));
  }

  keep(id: string, kept: boolean): void {
    this.change((entries) => entries.map((entry) => (entry.id === id ? { ...entry, kept } : entry)));
  }

  async load(id: string): Promise<Replay | null> {
    const name = fileOf(id);
    const found = await this.storage.read(name);
    return this.accept(found.ok && found.value !== null ? { name, text: found.value } : { name, fault: 'unreadable' });
  }

  /** Like `load`, for a picture or a label: it does not check the result, and tells nobody of a fault. */
  async peek(id: string): Promise<Replay | null> {
    const found = await this.storage.read(fileOf(id));
    const read = parseReplay((found.ok && found.value) || '');
    return 'replay' in read ? read.replay : null;
  }

  /** Changes the name in a solo game's replay. */
  async rename(id: string, name: string): Promise<void> {
    const replay = await this.peek(id);
    const kept = this.index.value.replays.find((entry) => entry.id === id)?.kept;
    if (replay) await this.save(id, { ...replay, players: [{ ...replay.players[0], name }] }, kept);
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
    const twin = this.index.value.replays.find(
      (other) => other.date === replay?.date && other.setup.seed === replay.players[0].recording.setup.seed,
    );
    if (replay) await this.save(twin?.id ?? newId, replay, true);
    return replay;
  }

  /** Puts files that the index has lost back in it. They are marked to keep, as they may have been. */
  async repairIndex(): Promise<void> {
    await this.index.load();
    const names = await this.storage.list(FOLDER);
    const listed = new Set(this.index.value.replays.map(({ id }) => fileOf(id)));
    for (const name of names.ok ? names.value : []) {
      const id = name.slice(FOLDER.length + 1, -REPLAY_EXTENSION.length - 1);
      if (name !== fileOf(id) || listed.has(name)) continue;
      const found = await this.storage.read(name);
      const read = parseReplay((found.ok && found.value) || '');
      if ('replay' in read) this.change((entries) => [...entries, entryFor(id, read.replay, true)]);
    }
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
