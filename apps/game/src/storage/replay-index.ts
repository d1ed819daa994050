import {
  countSchema,
  dateSchema,
  gameId,
  type KeptGame,
  listOf,
  nameSchema,
  type Replay,
  recordedSetupSchema,
  replaySchema,
  roundPrefix,
} from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';
import { totalOf } from './scores';

export const LATEST_KEPT = 200;

/** A replay's summary, so that the list can be shown without opening every file. */
export const replayEntrySchema = z.object({
  id: z
    .string()
    .max(200)
    .regex(/^[a-z0-9][a-z0-9.-]*$/),
  date: dateSchema,
  setup: recordedSetupSchema,
  players: listOf(z.object({ name: nameSchema, score: countSchema }), 2),
  kept: z.boolean(),
  /** The person whose list this is played in the game. Missing in the entries of 1.1.0 too. */
  own: z.literal(true).optional(),
  /** Missing in an entry whose file must be read again, because its `score` may have no bonus or a wrong one. */
  kind: replaySchema.shape.kind.optional(),
  drill: replaySchema.shape.drill,
});
export type IndexEntry = z.infer<typeof replayEntrySchema>;

/** The most recently saved first. */
export const REPLAY_INDEX_FORMAT: FileFormat<{ replays: IndexEntry[] }> = {
  name: 'replays.json',
  version: 2,
  schema: z.object({ replays: listOf(replayEntrySchema, MOST_ENTRIES) }),
  defaults: { replays: [] },
  // Version 1 had another bonus for mode B, and an entry does not say whether its game was cleared.
  migrate: ({ replays }) => ({
    replays: replays.map((each) =>
      each.setup.mode === 'B' && each.kind !== 'match' ? { ...each, kind: undefined } : each,
    ),
  }),
};

export function entryFor(id: string, { date, kind, drill, players }: Replay, kept: boolean): IndexEntry {
  const scores = players.map(({ name, recording, result }) => ({
    name,
    score: kind === 'match' || kind === 'race' ? result.score : totalOf(recording.setup, result),
  }));
  return { id, date, setup: players[0].recording.setup, players: scores, kept, kind, drill };
}

/** The entry of the same game, whatever its id and its players' names. */
export function entryOf(entries: readonly IndexEntry[], replay: Replay): IndexEntry | undefined {
  const wanted = entryFor('', replay, false);
  return entries.find(
    ({ date, setup, players }) =>
      Date.parse(date) === Date.parse(wanted.date) &&
      setup.seed === wanted.setup.seed &&
      players[0]?.score === wanted.players[0]?.score,
  );
}

/** The latest game first. */
export function byDate(replays: readonly IndexEntry[]): IndexEntry[] {
  return replays.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date));
}

/** The replays that may be deleted, latest first: all but the `spared` latest games, the marked ones and those of high scores. */
export function expiredIds(
  replays: readonly IndexEntry[],
  highScoreIds: readonly string[],
  spared = LATEST_KEPT,
): string[] {
  const highScores = new Set(highScoreIds);
  return byDate(replays)
    .slice(spared)
    .flatMap(({ id, kept }) => (kept || highScores.has(id) ? [] : id));
}

/** The one of `ids` that is a game of `room`. A match that was played or watched here has an id of its own. */
export function idOfGame(ids: readonly string[], room: string, { round, racer }: KeptGame): string | undefined {
  return ids.find((id) =>
    racer === undefined ? id.startsWith(roundPrefix(room, round)) : id === gameId(room, round, `racer${racer}`),
  );
}
