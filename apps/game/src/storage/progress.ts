import { COACH_VERSION } from '@longbar/bot';
import { fourLineRate, type Play, PRESETS, resultOf, rulesKey } from '@longbar/engine';
import { listOf } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';
import { REPLAY_INDEX_FORMAT } from './replay-index';
import { type Category, type HighScore, SCORES_FORMAT, totalOf, withTrueBonus } from './scores';

/**
 * Time, category, start level, score, lines, lines cleared by fours, transition score, and a reviewed game's accuracy
 * with the version of the coach that gave it, which 1.1.0 left out. `-` is unknown or none.
 */
const ROW = /^\d{1,15} \S+ \d+ \d+ \d+ (\d+|-) (\d+|-)( \d+(\.\d)?( \d+)?)?$/;

const progressSchema = z.object({
  /** Whether `games` includes the high scores from 1.0.0, which kept no progress. */
  seeded: z.boolean(),
  /** One short text for each game: objects would make the file four times the size, and it is written after every game. */
  games: listOf(z.string().regex(ROW), MOST_ENTRIES),
});
export type Progress = z.infer<typeof progressSchema>;

export const PROGRESS_FORMAT: FileFormat<Progress> = {
  name: 'progress.json',
  version: 2,
  schema: progressSchema,
  defaults: { seeded: false, games: [] },
  migrate(progress, _, other) {
    const games = [...other(SCORES_FORMAT).scores, ...other(REPLAY_INDEX_FORMAT).replays];
    const goals = new Map(games.map(({ date, setup }) => [Date.parse(date), setup.rules.goal]));
    return { ...progress, games: progress.games.map((row) => rowWithTrueBonus(row, goals)) };
  },
};

/** A row does not say its goal, which custom rules may change. `goals` has those of the games that are known, by time. */
function rowWithTrueBonus(row: string, goals: ReadonlyMap<number, number>): string {
  const parts = row.split(' ');
  const [time, category = '', level, score, lines] = parts;
  const isCleared = category.split('/')[2] === 'B' && Number(lines) >= (goals.get(Number(time)) ?? PRESETS.nes.goal);
  return isCleared ? parts.with(3, String(withTrueBonus(Number(score), Number(level)))).join(' ') : row;
}

export interface PlayedGame {
  /** In milliseconds since 1970. */
  readonly time: number;
  /** The start level. */
  readonly level: number;
  readonly score: number;
  readonly lines: number;
  /** 0 to 1; `null` for a game that is known only from its high score. */
  readonly fourLineRate: number | null;
  readonly transition: number | null;
  readonly accuracy: number | null;
}

/** Only games with the same key are compared. A key has no spaces, and custom rules differ only by their cap and DAS only. */
export function categoryKey({ rules, region, mode }: Category): string {
  const key = `${rulesKey({ ...rules, dasOnly: false })}/${region}/${mode}`;
  return rules.dasOnly ? `${key}/das` : key;
}

/** The keys of the categories that have games, in order of first appearance. */
export function categoriesIn({ games }: Progress): string[] {
  return [...new Set(games.map((row) => row.split(' ', 2)[1] ?? ''))];
}

function rowOf(
  { date, setup, score, lines }: Pick<HighScore, 'date' | 'setup' | 'score' | 'lines'>,
  fourLines?: number,
  transition?: number | null,
): string {
  const time = Math.max(0, Date.parse(date));
  return [time, categoryKey(setup), setup.level, score, lines, fourLines ?? '-', transition ?? '-'].join(' ');
}

/** Appends a game. `date` must equal that of its high score, so that `seededWith` does not add the game again. */
export function withGame(progress: Progress, { game, statistics }: Play, date: string): Progress {
  const { setup, lines } = game;
  const row = rowOf(
    { date, setup, score: totalOf(setup, resultOf(game)), lines },
    statistics.fourLines,
    statistics.transition,
  );
  return { ...progress, games: [...progress.games, row] };
}

/** Sets the accuracy of the game played at `date`, if there is one. */
export function withAccuracy(progress: Progress, date: string, accuracy: number | null): Progress {
  const start = `${Date.parse(date)} `;
  const grade = accuracy === null ? [] : [accuracy, COACH_VERSION];
  const games = progress.games.map((row) => (row.startsWith(start) ? [...row.split(' ', 7), ...grade].join(' ') : row));
  return { ...progress, games };
}

/** The games whose accuracy is from another version of the coach, and so cannot be compared. The oldest first. */
export function timesOnOldScale({ games }: Progress): number[] {
  const parts = games.map((row) => row.split(' '));
  const old = parts.filter(([, , , , , , , accuracy, coach]) => accuracy && Number(coach) !== COACH_VERSION);
  return old.map(([time]) => Number(time)).sort((a, b) => a - b);
}

/** Migrates from 1.0.0, once: adds a row for each high score that has none. */
export function seededWith(progress: Progress, scores: readonly HighScore[]): Progress {
  if (progress.seeded) return progress;
  const known = new Set(progress.games.map((row) => Number.parseInt(row, 10)));
  const earlier = scores.filter(({ date }) => !known.has(Date.parse(date))).map((score) => rowOf(score));
  return { seeded: true, games: [...earlier, ...progress.games] };
}

/** The oldest first. */
export function gamesIn({ games }: Progress, category: string): PlayedGame[] {
  const key = ` ${category} `;
  return games
    .filter((row) => row.includes(key))
    .map((row): PlayedGame => {
      const [time, , level, score, lines, fourLines, transition, accuracy, coach] = row.split(' ');
      return {
        time: Number(time),
        level: Number(level),
        score: Number(score),
        lines: Number(lines),
        fourLineRate: fourLines === '-' ? null : fourLineRate(Number(fourLines), Number(lines)),
        transition: transition === '-' ? null : Number(transition),
        accuracy: Number(coach) === COACH_VERSION ? Number(accuracy) : null,
      };
    })
    .sort((a, b) => a.time - b.time);
}
