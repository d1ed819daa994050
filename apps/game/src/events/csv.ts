import type { EventResults } from '@longbar/match';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { LANGUAGES } from '../text/language';

/** A spreadsheet would read such a name as a number, a date or a truth value. The library escapes formulas. */
const LOOKS_LIKE_A_VALUE = /^([\d.(#$€£¥']|(true|false|wahr|falsch|verdadero|falso|истина|ложь)$)/i;
const MONTHS = LANGUAGES.flatMap((language) => {
  const { format: monthOf } = new Intl.DateTimeFormat(language, { month: 'long' });
  return Array.from({ length: 12 }, (_, month) => monthOf(new Date(2001, month)).toLowerCase());
});

/** Such as "Jan 2", which is what a room calls its second Jan. */
function isMonthAndNumber(name: string): boolean {
  const [, word] = /^(\p{L}{3,})[\s.,/-]*\d[\d\s.,/-]*$/u.exec(name.toLowerCase()) ?? [];
  return word !== undefined && MONTHS.some((month) => month.startsWith(word));
}

function text(name: string): string {
  return LOOKS_LIKE_A_VALUE.test(name) || isMonthAndNumber(name) ? `'${name}` : name;
}

/** The mark at the start makes Excel read it as UTF-8. */
function format(columns: string[], rows: (string | number | null | undefined)[][]): string {
  return stringify([columns, ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}

export function tableAsCsv({ standings }: EventResults): string {
  return format(
    ['place', 'name', 'wins', 'losses', 'gamesWon', 'gamesLost', 'points'],
    standings.map((row) => [row.place, text(row.name), row.wins, row.losses, row.gamesWon, row.gamesLost, row.points]),
  );
}

/** One row for each player of each match. */
export function matchesAsCsv({ qualifier, matches }: EventResults): string {
  return format(
    ['match', 'stage', 'name', 'place', 'gamesWon', 'score', 'lines', 'frames', 'ruling'],
    [...(qualifier ? [qualifier] : []), ...matches].flatMap(
      ({ stage, players, winners, wins, places, ruling }, match) =>
        players.map((name, index) => {
          const { place = winners.includes(name) ? 1 : 2, score, lines, frames } = places?.[index] ?? {};
          return [match + 1, stage, text(name), place, wins?.[index], score, lines, frames, ruling];
        }),
    ),
  );
}
