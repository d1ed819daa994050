import type { PlayedGame } from '../storage/progress';

export interface Summary {
  readonly games: number;
  /** Medians, each over the games that have the figure; `null` if none has. */
  readonly score: number | null;
  readonly fourLineRate: number | null;
  readonly transition: number | null;
  readonly accuracy: number | null;
  readonly best: number | null;
}

interface Week extends Summary {
  /** Monday at 00:00 local time, in milliseconds since 1970. */
  readonly start: number;
}

export interface LevelProgress {
  readonly today: Summary;
  readonly todaysScores: readonly number[];
  readonly allTime: Summary;
  /** The oldest first. A week with no game is left out. */
  readonly weeks: readonly Week[];
}

function median(values: readonly (number | null)[]): number | null {
  const sorted = Float64Array.from(values.filter((value) => value !== null)).sort();
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

function summaryOf(games: readonly PlayedGame[]): Summary {
  return {
    games: games.length,
    score: median(games.map(({ score }) => score)),
    fourLineRate: median(games.map(({ fourLineRate }) => fourLineRate)),
    transition: median(games.map(({ transition }) => transition)),
    accuracy: median(games.map(({ accuracy }) => accuracy)),
    best: games.length > 0 ? games.reduce((best, { score }) => Math.max(best, score), 0) : null,
  };
}

/** Counted on the calendar, since a day on which the clocks change is not 24 hours long. */
function midnight(time: number, daysLater = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

function weeksOf(games: readonly PlayedGame[]): Week[] {
  const weeks: { start: number; end: number; games: PlayedGame[] }[] = [];
  for (const game of games) {
    const week = weeks.at(-1);
    if (week && game.time < week.end) {
      week.games.push(game);
    } else {
      const start = midnight(game.time, -((new Date(game.time).getDay() + 6) % 7));
      weeks.push({ start, end: midnight(start, 7), games: [game] });
    }
  }
  return weeks.map((week) => ({ start: week.start, ...summaryOf(week.games) }));
}

/** The start levels that have games, from the lowest. */
export function levelsPlayed(games: readonly PlayedGame[]): number[] {
  return [...new Set(games.map(({ level }) => level))].sort((a, b) => a - b);
}

/** `games` must be sorted with the oldest first. */
export function progressAt(games: readonly PlayedGame[], level: number, now: number): LevelProgress {
  const own = games.filter((game) => game.level === level);
  const [from, until] = [midnight(now), midnight(now, 1)];
  const today = own.filter(({ time }) => time >= from && time < until);
  return {
    today: summaryOf(today),
    todaysScores: today.map(({ score }) => score),
    allTime: summaryOf(own),
    weeks: weeksOf(own),
  };
}
