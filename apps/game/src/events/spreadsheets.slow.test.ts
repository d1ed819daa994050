// Opens the exports in Gnumeric.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensurePrograms } from '@longbar/launcher';
import { cleanName, resultsOf, scheduleOf } from '@longbar/match';
import i18next from 'i18next';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../publish/languages';
import { speak } from '../text/translation';
import { AWKWARD_NAMES, clubNight } from './club-night.fixture';
import { matchesAsCsv, tableAsCsv } from './csv';
import { workbookOf } from './workbook';

const { event } = clubNight(AWKWARD_NAMES, (number) => ({ result: { score: 1000 + number, lines: number % 200 } }));
const ranked = scheduleOf(event).standings.map(({ name }) => name);

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
/** Gnumeric's own file has these numbers for the types of value. A formula has none. */
const TYPES = { 40: Number, 60: String };

/** Each sheet's rows as Gnumeric has read them. A cell that is neither a number nor a text is an object. */
function opened(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  const env = { ...process.env, LC_ALL: 'C.UTF-8', HOME: folder };
  // Gnumeric does not take a file with a joined emoji for text unless it is told to.
  const reader = name.endsWith('.csv') ? ['-I', 'Gnumeric_stf:stf_csvtab'] : [];
  execFileSync('ssconvert', [...reader, '-T', 'Gnumeric_XmlIO:sax:0', name, 'read.xml'], {
    cwd: folder,
    env,
    stdio: 'pipe',
  });
  const sheets = readFileSync(join(folder, 'read.xml'), 'utf8').split('<gnm:Sheet ').slice(1);
  return sheets.map((sheet) => {
    const rows = [];
    for (const [, row, column, rest, xml] of sheet.matchAll(/<gnm:Cell Row="(\d+)" Col="(\d+)"([^>]*)>([^<]*)/g)) {
      const text = xml.replace(/&(\w+);/g, (_, entity) => ENTITIES[entity]);
      rows[row] ??= [];
      rows[row][column] = TYPES[/ValueType="(\d+)"/.exec(rest)?.[1]]?.(text) ?? { other: text };
    }
    return rows;
  });
}

const column = (rows, index) => rows.slice(1).map((row) => row[index]);

describe.skipIf(process.platform !== 'linux')('in a spreadsheet program', () => {
  beforeAll(async () => {
    for (const language of [...Object.keys(LANGUAGES), 'en']) speak(language, LANGUAGES[language]);
    await ensurePrograms(['ssconvert']);
  }, 600_000);

  test('the names are ones that a room takes', () => {
    expect(AWKWARD_NAMES.map(cleanName)).toEqual(AWKWARD_NAMES);
  });

  test('an unprotected name does run as a formula, and is seen to', () => {
    expect(opened('plain.csv', 'a,b\r\n=1+1,007\r\n')[0][1]).toEqual([{ other: '=1+1' }, 7]);
  });

  test.each(Object.keys(LANGUAGES))(
    'the .xlsx in %s has every name as typed, and every score as a number',
    async (language) => {
      const [table, matches, games, window] = opened(
        'results.xlsx',
        await workbookOf(i18next.getFixedT(language), event),
      );
      expect(column(table, 1)).toEqual(ranked);
      expect(new Set([...column(matches, 2), ...column(matches, 3)])).toEqual(new Set(AWKWARD_NAMES));
      expect(new Set(column(window, 1))).toEqual(new Set(AWKWARD_NAMES));
      const scores = event.duels.flatMap((duel) => duel.games.flatMap((game) => game.scores));
      expect([...column(games, 4), ...column(games, 5)].sort()).toEqual(scores.sort());
      expect(column(window, 2).sort()).toEqual(event.attempts.map(({ result }) => result.score).sort());
    },
  );

  test('the CSV files have every name as typed', () => {
    const results = resultsOf(event, 'club');
    expect(column(opened('table.csv', tableAsCsv(results))[0], 1)).toEqual(ranked);
    expect(new Set(column(opened('matches.csv', matchesAsCsv(results))[0], 2))).toEqual(new Set(AWKWARD_NAMES));
  });
});
