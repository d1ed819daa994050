import { countSchema, nameSchema, type Replay, setupSchema } from '@longbar/match';
import { z } from 'zod';
import type { FileFormat } from './stored-file';

const LATEST_KEPT = 200;

/** What the list of replays shows of one, so that it need not open them all. */
const shelvedSchema = z.object({
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]*$/),
  date: z.iso.datetime(),
  setup: setupSchema,
  players: z.array(z.object({ name: nameSchema, score: countSchema })),
  kept: z.boolean(),
});
export type Shelved = z.infer<typeof shelvedSchema>;

/** The latest to arrive first. */
export const SHELF_FORMAT: FileFormat<{ replays: Shelved[] }> = {
  name: 'replays.json',
  version: 1,
  schema: z.object({ replays: z.array(shelvedSchema) }),
  defaults: { replays: [] },
};

export function shelved(id: string, { date, players }: Replay, kept: boolean): Shelved {
  const scores = players.map(({ name, result }) => ({ name, score: result.score }));
  return { id, date, setup: players[0].recording.setup, players: scores, kept };
}

export function expiredIds(replays: readonly Shelved[], highScoreIds: readonly string[]): string[] {
  return replays.slice(LATEST_KEPT).flatMap(({ id, kept }) => (kept || highScoreIds.includes(id) ? [] : id));
}
