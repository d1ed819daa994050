import { countSchema, nameSchema, type Replay, setupSchema } from '@longbar/match';
import { z } from 'zod';
import type { FileFormat } from './stored-file';

const LATEST_KEPT = 200;

/** What the list of replays shows of one, so that it need not open them all. */
const entrySchema = z.object({
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]*$/),
  date: z.iso.datetime(),
  setup: setupSchema,
  players: z.array(z.object({ name: nameSchema, score: countSchema })),
  kept: z.boolean(),
});
export type IndexEntry = z.infer<typeof entrySchema>;

/** The latest to arrive first. */
export const REPLAY_INDEX_FORMAT: FileFormat<{ replays: IndexEntry[] }> = {
  name: 'replays.json',
  version: 1,
  schema: z.object({ replays: z.array(entrySchema) }),
  defaults: { replays: [] },
};

export function entryFor(id: string, { date, players }: Replay, kept: boolean): IndexEntry {
  const scores = players.map(({ name, result }) => ({ name, score: result.score }));
  return { id, date, setup: players[0].recording.setup, players: scores, kept };
}

export function expiredIds(replays: readonly IndexEntry[], highScoreIds: readonly string[]): string[] {
  return replays.slice(LATEST_KEPT).flatMap(({ id, kept }) => (kept || highScoreIds.includes(id) ? [] : id));
}
