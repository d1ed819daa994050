import { clearBonus, type Result, type Setup, sameRules } from '@longbar/engine';
import { countSchema, dateSchema, listOf, nameSchema, type Replay, setupSchema } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';

const TABLE_LENGTH = 10;

const highScoreSchema = z.object({
  /** Also the id of the game's replay. */
  id: z.string(),
  setup: setupSchema,
  name: nameSchema,
  score: countSchema,
  lines: countSchema,
  level: countSchema,
  date: dateSchema,
});
export type HighScore = z.infer<typeof highScoreSchema>;

export const SCORES_FORMAT: FileFormat<{ scores: HighScore[] }> = {
  name: 'scores.json',
  version: 2,
  schema: z.object({ scores: listOf(highScoreSchema, MOST_ENTRIES) }),
  defaults: { scores: [] },
  migrate: ({ scores }) => ({
    scores: scores.map((each) => {
      const { mode, level, rules } = each.setup;
      return mode === 'B' && each.lines >= rules.goal ? { ...each, score: withTrueBonus(each.score, level) } : each;
    }),
  }),
};

/** For the total of a cleared game in a file of version 1, whose bonus was 1,000 × (level + height + 1). */
export function withTrueBonus(total: number, level: number): number {
  return Math.max(0, total - 1000 * (level + 1 - (level % 10)));
}

/** Each category has one table of high scores for each start level. */
export type Category = Pick<Setup, 'rules' | 'region' | 'mode'>;

/** The fields of a setup that decide which table a game enters. */
export type Table = Category & Pick<Setup, 'level'>;

export function sameCategory(a: Category, b: Category): boolean {
  return a.mode === b.mode && a.region === b.region && sameRules(a.rules, b.rules);
}

function sameTable(a: Table, b: Table): boolean {
  return a.level === b.level && sameCategory(a, b);
}

/** The start levels that have scores, from the lowest. */
export function levelsOf(scores: readonly HighScore[], category: Category): number[] {
  const levels = scores.filter(({ setup }) => sameCategory(setup, category)).map(({ setup }) => setup.level);
  return [...new Set(levels)].sort((a, b) => a - b);
}

/** `wanted` if it has scores. Otherwise the table of the latest score, in the same category if there is one. */
export function nearestTable(scores: readonly HighScore[], wanted: Table): Table {
  const tables = scores.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date)).map(({ setup }) => setup);
  return (
    tables.find((table) => sameTable(table, wanted)) ??
    tables.find((table) => sameCategory(table, wanted)) ??
    tables[0] ??
    wanted
  );
}

/** A solo game's score plus the bonus for clearing mode B, as shown in the tables and the list of replays. */
export function totalOf(setup: Setup, { score, ending }: Pick<Result, 'score' | 'ending'>): number {
  return score + (ending === 'cleared' ? clearBonus(setup) : 0);
}

/** The entry for the game of a replay's first player. */
export function highScoreOf(id: string, { date, players: [{ name, recording, result }] }: Replay): HighScore {
  const { setup } = recording;
  return { id, setup, name, score: totalOf(setup, result), lines: result.lines, level: result.level, date };
}

/** The best first; of equal scores, the older. */
export function tableOf(scores: readonly HighScore[], table: Table): HighScore[] {
  return scores
    .filter(({ setup }) => sameTable(setup, table))
    .sort((a, b) => b.score - a.score || Date.parse(a.date) - Date.parse(b.date))
    .slice(0, TABLE_LENGTH);
}

export function topScore(scores: readonly HighScore[], table: Table): number {
  return tableOf(scores, table)[0]?.score ?? 0;
}

/** Replaces any entry with the same id, and cuts the entry's table to its best ten. */
export function withScore(scores: readonly HighScore[], entry: HighScore): HighScore[] {
  const others = scores.filter(({ setup }) => !sameTable(setup, entry.setup));
  return [...others, ...tableOf([...scores.filter(({ id }) => id !== entry.id), entry], entry.setup)];
}
