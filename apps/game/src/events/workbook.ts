import { attemptsOf, entrantName, type Fixture, type RoomEvent, rankWindow, SEATS, scheduleOf } from '@longbar/match';
import { writeXlsx } from 'hucre/xlsx';
import type { TFunction } from 'i18next';
import { describeFixture, describeStage, matchesIn } from './names';

type Cell = string | number | null | undefined;

/** In characters. */
const COLUMN_WIDTH = 16;

/** Excel would read `_x0041_` as the letter A, and the library would write `#N/A` as an error. */
const MISREAD = /^#|_x[\da-f]{4}_/i;

/** Such a text is written as runs of one character, which every program joins unchanged. By `row,column`. */
function textRuns(rows: Cell[][]): Map<string, { richText: { text: string }[] }> {
  const cells = rows.flatMap((row, y) => row.map((cell, x) => ({ at: `${y},${x}`, text: String(cell) })));
  const misread = cells.filter(({ text }) => MISREAD.test(text));
  return new Map(misread.map(({ at, text }) => [at, { richText: [...text].map((each) => ({ text: each })) }]));
}

/** Each sheet's headings, and then its rows. */
function sheetsOf(t: TFunction, event: RoomEvent): [name: string, rows: Cell[][]][] {
  const nameOf = (id: number | null): string => entrantName(event, id);
  const [place, name, score, lines] = [t('stage.place'), t('page.columns.name'), t('stage.score'), t('stage.lines')];
  const [match, stage, winner] = [t('page.columns.match'), t('page.columns.stage'), t('match.winner')];
  const forBoth = (heading: string): string[] => SEATS.map((seat) => `${heading} ${seat + 1}`);
  const { standings } = scheduleOf(event);
  const fixtures = matchesIn(event);
  const figures = standings.some(({ points }) => points > 0)
    ? (['points'] as const)
    : (['wins', 'losses', 'gamesWon', 'gamesLost'] as const);
  const duels = fixtures
    .flatMap((fixture) => (fixture.kind === 'duel' && fixture.result ? { fixture, result: fixture.result } : []))
    .map((duel, index) => ({ ...duel, start: [index + 1, describeStage(t, event, duel.fixture)] }));
  const noteOn = (fixture: Fixture): Cell =>
    fixture.result?.ruling === 'corrected'
      ? t('event.corrected')
      : fixture.result?.ruling && describeFixture(t, event, fixture).outcome;
  return [
    [
      t('event.tabs.table'),
      [
        [place, name, ...figures.map((figure) => t(`page.columns.${figure}`))],
        ...standings.map((row) => [row.place, row.name, ...figures.map((figure) => row[figure])]),
      ],
    ],
    [
      t('event.tabs.matches'),
      [
        [match, stage, ...forBoth(name), ...forBoth(t('page.columns.gamesWon')), winner, t('page.columns.note')],
        ...duels.map(({ fixture, result, start }) => [
          ...[...start, ...result.players.map(nameOf), ...result.wins],
          ...[nameOf(result.winner), noteOn(fixture)],
        ]),
      ],
    ],
    [
      t('page.games'),
      [
        [match, stage, ...forBoth(name), ...forBoth(score), ...forBoth(lines), winner],
        ...duels.flatMap(({ result: { players, games }, start }) =>
          games.map((game) => [
            ...[...start, ...players.map(nameOf), ...game.scores, ...game.lines],
            game.winner === null ? null : nameOf(players[game.winner]),
          ]),
        ),
      ],
    ],
    [
      t('event.stages.qualifier'),
      [
        [place, name, score, lines, t('page.columns.startLevel')],
        ...rankWindow(event).flatMap((row) => {
          const games = attemptsOf(event, row.id).sort((a, b) => b.result.score - a.result.score);
          const figures = games.map(({ result, startLevel }) => [result.score, result.lines, startLevel]);
          return (games.length > 0 ? figures : [[]]).map((game) => [row.place, row.name, ...game]);
        }),
      ],
    ],
    [
      t('plan.races'),
      [
        [stage, place, name, score, lines, t('page.columns.frames')],
        ...fixtures.flatMap((fixture) =>
          ((fixture.kind === 'race' && fixture.result?.finishers) || []).map(({ id, place: at, result }) => [
            ...[describeStage(t, event, fixture), at, nameOf(id)],
            ...[result?.score, result?.lines, result?.frame],
          ]),
        ),
      ],
    ],
  ];
}

/** An event as an `.xlsx` file, in which a name is a text whatever it looks like. Only the table's sheet may be empty. */
export async function workbookOf(t: TFunction, event: RoomEvent): Promise<Uint8Array<ArrayBuffer>> {
  const sheets = sheetsOf(t, event)
    .filter(([, rows], index) => index === 0 || rows.length > 1)
    .map(([name, rows]) => ({
      name,
      rows: rows.map((row) => row.map((cell) => cell ?? null)),
      cells: textRuns(rows),
      columns: rows[0]?.map(() => ({ width: COLUMN_WIDTH })),
      freezePane: { rows: 1 },
    }));
  return new Uint8Array(await writeXlsx({ sheets }));
}
