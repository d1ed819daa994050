import { type Setup, sameRules } from '@longbar/engine';
import { countSchema, nameSchema, setupSchema } from '@longbar/match';
import { z } from 'zod';
import type { FileFormat } from './stored-file';

const TABLE_LENGTH = 10;

const highScoreSchema = z.object({
  /** Also the id of the game's replay. */
  id: z.string(),
  setup: setupSchema,
  name: nameSchema,
  score: countSchema,
  lines: countSchema,
  level: countSchema,
  date: z.iso.datetime(),
});
export type HighScore = z.infer<typeof highScoreSchema>;

export const SCORES_FORMAT: FileFormat<{ scores: HighScore[] }> = {
  name: 'scores.json',
  version: 1,
  schema: z.object({ scores: z.array(highScoreSchema) }),
  defaults: { scores: [] },
};

/** Games share a table if they share these. */
export type Category = Pick<Setup, 'rules' | 'region' | 'mode'>;

export function sameCategory(a: Category, b: Category): boolean {
  return a.mode === b.mode && a.region === b.region && sameRules(a.rules, b.rules);
}

/** The best first; of equal scores, the older. */
export function tableOf(scores: readonly HighScore[], category: Category): HighScore[] {
  return scores
    .filter(({ setup }) => sameCategory(setup, category))
    .sort((a, b) => b.score - a.score || a.date.localeCompare(b.date))
    .slice(0, TABLE_LENGTH);
}

export function topScore(scores: readonly HighScore[], category: Category): number {
  return tableOf(scores, category)[0]?.score ?? 0;
}

/** It replaces an entry with the same id. */
export function withScore(scores: readonly HighScore[], entry: HighScore): HighScore[] {
  const others = scores.filter(({ setup }) => !sameCategory(setup, entry.setup));
  return [...others, ...tableOf([...scores.filter(({ id }) => id !== entry.id), entry], entry.setup)];
}
