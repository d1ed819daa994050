// Reads a list of names as people type it, or as a spreadsheet saves or copies it.
import { cleanName, distinctName, foldedName, LIMITS } from '@longbar/match';
import { parse } from 'csv-parse/browser/esm/sync';

/** In characters: enough for a full roster with many other columns. */
export const LONGEST_ROSTER = 100_000;

/** What the column of names is called in the game's languages, the most telling first. */
const HEADINGS = [
  /^(nick ?(name)?s?|gamer ?tags?|handles?|spitznamen?|apodos?|ник(нейм)?|ニックネーム)$/i,
  /^((full|player|your|entrant|participant)('?s)?[ _]?)?names?$|^(spieler|teilnehmer)?namen?$|^nombres?$|^(имя|имена|фио)$|^(お?名前|氏名)$/i,
  /^(players?|entrants?|participants?|members?|roster|spieler(in)?|teilnehmer(in)?|jugador(a|es)?|participantes?)$/i,
  /^(игроки?|участники?|参加者|プレイヤー|選手|first[ _]?names?|vornamen?)$/i,
];
/** Also a first name, and so a heading only beside another heading. */
const NICK = /^(nick|ник)$/i;
/** Such as `1.`, `2)`, `(3)`, `#4`, `5 -` or a bullet. */
const NUMBERING = /^(?:[(#]?\d+\s*[.):、–-]\s*|#\d+\s+|[-*•–・]\s+|・)(?=\S)/;
/** A number and a space may also start a name, so this counts only if most lines have it. */
const BARE_NUMBERING = /^\d+\s+(?=\S)/;
/** A cell with a row's number, a date or a mark, and so no name. */
const NO_LETTERS = /^[\d\s.,:/#()-]*$/;
/** How a spreadsheet's last row starts when it adds the others up. */
const TOTAL = /^((grand )?total(es)?|sum|summe|gesamt|итого|всего|合計):?$/i;
const QUOTED = /^["'“„«‘「](.+)["'”“»’」]$/;

export interface Roster {
  names: string[];
  /** Names that stood more than once, and are listed once. */
  doubled: string[];
}

export type RosterFault = { fault: 'too-long' | 'too-many' | 'open-quote' };

function rowsOf(text: string): string[][] {
  // A spreadsheet puts its delimiter on every line, and a note may have any of the others.
  const linesWith = (delimiter: string): number =>
    text.split(/[\r\n]/).filter((line) => line.includes(delimiter)).length;
  const [delimiter] = ['\t', ';', ','].sort((a, b) => linesWith(b) - linesWith(a));
  const options = { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_quotes: true, relax_column_count: true };
  const rows: string[][] = parse(text.replace(/^sep=.\s/, '').replace(/^```.*/gm, ''), options);
  return rows
    .map((row) => row.map((cell) => cell.normalize('NFKC').replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean))
    .filter((row, index, all) => index < all.length - 1 || row.length === 1 || !row.some((cell) => TOTAL.test(cell)));
}

function isMost(cells: readonly string[], pattern: RegExp): boolean {
  return 2 * cells.filter((cell) => pattern.test(cell)).length > cells.length;
}

/** The column that a row names as that of the names, if the row is a heading. */
function headingIn(row: readonly string[]): number | undefined {
  const isIn = (cell: string, heading: RegExp): boolean => heading.test(cell.replace(/^#+ |:$/g, ''));
  if (!row.some((cell) => !NICK.test(cell) && HEADINGS.some((heading) => isIn(cell, heading)))) return undefined;
  return HEADINGS.map((heading) => row.findIndex((cell) => isIn(cell, heading))).find((at) => at >= 0);
}

/** The cells under the heading of the names or, with no such heading, the first column that has words. */
function columnOfNames(rows: readonly string[][]): string[] {
  const width = Math.max(...rows.map((row) => row.filter(Boolean).length));
  // In a table, a heading has several cells and may stand under a title. In a plain list it is the first line.
  const top = rows
    .slice(0, 5)
    .findIndex(
      (row, index) => headingIn(row) !== undefined && (width > 1 ? row.filter(Boolean).length > 1 : index < 2),
    );
  const at = top >= 0 ? top : rows[0] && headingIn(rows[0]) !== undefined ? 0 : -1;
  const cellsAt = (column: number): string[] => rows.slice(at + 1).flatMap((row) => row[column] || []);
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => cellsAt(column));
  const named = at === top && at >= 0 ? columns[headingIn(rows[at] ?? []) ?? 0] : undefined;
  return named ?? columns.find((cells) => cells.length > 0 && !isMost(cells, NO_LETTERS)) ?? columns[0] ?? [];
}

function withoutNumbering(cells: readonly string[]): string[] {
  const numbering = [NUMBERING, BARE_NUMBERING].find((pattern) => isMost(cells, pattern));
  // Above a numbered list, a line with no number is its title.
  const start = numbering ? cells.findIndex((cell) => numbering.test(cell)) : 0;
  return cells
    .slice(start)
    .filter((cell) => !/^#+ |:$|^\d+[.)]$/.test(cell))
    .map((cell) => cell.replace(numbering ?? NUMBERING, '').replace(QUOTED, '$1'));
}

export function parseRoster(text: string): Roster | RosterFault {
  if (text.length > LONGEST_ROSTER) return { fault: 'too-long' };
  let rows: string[][];
  try {
    rows = rowsOf(text.replace(/^\uFEFF/, ''));
  } catch {
    return { fault: 'open-quote' };
  }
  const roster: Roster = { names: [], doubled: [] };
  // Two long names that are cut to the same twelve letters are still two people.
  const listed = new Map<string, string>();
  for (const whole of rows.length > 0 ? withoutNumbering(columnOfNames(rows)).filter((cell) => cleanName(cell)) : []) {
    const earlier = listed.get(foldedName(whole));
    if (earlier && !roster.doubled.includes(earlier)) roster.doubled.push(earlier);
    if (earlier) continue;
    if (listed.size === LIMITS.roster) return { fault: 'too-many' };
    const name = distinctName(cleanName(whole), roster.names);
    listed.set(foldedName(whole), name);
    roster.names.push(name);
  }
  return roster;
}
