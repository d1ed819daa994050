import { PRESETS, recordingOf, replayed, SHAPES, seedAt } from '@longbar/engine';
import fc from 'fast-check';
import { gunzipSync, gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../model/limits';
import { bearsOut, isCheckable, parseReplay } from '../replay/replay';
import { formatReplay } from '../replay/replay-text';
import { fileOf, filmed, placementsOf, played, seeded, UNKNOWN } from './console.fixture';
import { readNgf } from './read';
import { blockAt, formatRecords, LAYOUTS, packField, parseRecord } from './record';
import { writeNgf } from './write';

const DATE = '2026-05-17T19:30:00.000Z';
const GAME = played({}, { pieces: 70, topsOut: true });
const PLACEMENTS = placementsOf(GAME.recording);

/** As they come back from the disk, which also checks that they are valid and play out. */
function playersIn(file) {
  const { replays, fault } = readNgf(file, 'mira.ngf.gz', DATE);
  expect(fault).toBeUndefined();
  const players = replays.map((replay) => parseReplay(formatReplay(replay)).replay.players[0]);
  expect(players.filter((player) => !bearsOut(player))).toEqual([]);
  return players;
}

function read(screens, version) {
  const [player, ...others] = playersIn(fileOf(screens, version));
  expect(others).toEqual([]);
  return player;
}

function expectSameGame(player, { recording, result: { frame: _, ...totals } }) {
  expect(placementsOf(player.recording)).toEqual(placementsOf(recording));
  expect(player).toMatchObject({ result: totals, imported: { unread: [] } });
}

const dealt = ({ counts }) => counts.reduce((sum, count) => sum + count);
/** The game with the screens of some pieces changed, or left out for `null`. */
const spoilt = (first, last, change) =>
  GAME.screens.flatMap((screen) => (dealt(screen) < first || dealt(screen) > last ? screen : (change(screen) ?? [])));

describe('a record', () => {
  const screen = {
    ...{ game: 0x20102, ms: 0x0abcdef, score: 777_520, lines: 224, level: 28, next: 'Z' },
    ...{ counts: [1, 2, 3, 4, 5, 6, null], field: packField((x, y) => (y === 0 && x < 4 ? x : 0)) },
  };

  test.each([
    [1, '2a01020abcdef5ee98381cfaff010203040506ff1b'],
    [2, '4a01020abcdef0e01c0bdd30faff0080806040281bfe1b'],
    [3, '6a01020abcdef0e01c0bdd30faff0040200c0401406ffc1b'],
  ])('of version %i has its fields where the format says', (version, hex) => {
    const bytes = formatRecords([screen], version);
    expect(Buffer.from(bytes).toString('hex')).toBe(hex.padEnd(2 * (70 + version), '0'));
    expect(parseRecord(bytes, 0, LAYOUTS[version])).toEqual(screen);
  });
});

describe('a game that can be read', () => {
  test('comes back from its own export frame for frame, marked and named after the file', () => {
    const { replays } = readNgf(writeNgf(GAME.recording), 'mira.ngf.gz', DATE);
    expect(replays).toMatchObject([{ date: DATE, kind: 'imported', players: [{ name: 'mira', result: GAME.result }] }]);
    const [player] = replays[0].players;
    expect(player.recording.inputs.replaceAll('B', 'A')).toBe(GAME.recording.inputs.replaceAll('B', 'A'));
    expect([isCheckable(player), JSON.parse(formatReplay(replays[0])).version]).toEqual([false, 3]);
  });

  test.each([1, 2, 3])('is exact through misreads, gaps and lagging counters in version %i', (version) => {
    const game = played({ seed: seedAt(version / 4) }, { pieces: 80 });
    expectSameGame(read(filmed(game.screens, version, { misread: 0.15, gaps: 0.005 }), version), game);
  });

  test.each([
    ['PAL', { region: 'pal', level: 12 }, { pieces: 40 }],
    ['PAL with the pieces pushed down', { region: 'pal', level: 5 }, { pieces: 40, pushes: true }],
    ['NTSC with the pieces pushed down', { level: 18 }, { pieces: 40, pushes: true }],
    ['level 0 with points for pushing down', { level: 0 }, { pieces: 40, pushes: true }],
    ['mode B', { mode: 'B', level: 9, height: 3 }, { pieces: 200 }],
    [
      'double speed',
      { level: 29, rules: PRESETS.tournament, start: { lines: 286 } },
      { pieces: 22, gap: 2, reaction: 0 },
    ],
  ])('is found to be %s', (_, changes, player) => {
    const game = played(changes, player);
    const found = read(filmed(game.screens, 4));
    const { seed: _seed, start: _start, ...setup } = game.recording.setup;
    expect(found.recording.setup).toMatchObject(setup);
    expectSameGame(found, game);
  });

  test('goes far past level 29, and past a score that starts again from 0', () => {
    const game = played({ start: { lines: 700, score: 1_560_000 } }, { pieces: 50, gap: 2, reaction: 0 });
    expect(game.result).toMatchObject({ level: 77, score: expect.toSatisfy((score) => score > 1_600_000) });
    expectSameGame(
      read(
        filmed(
          game.screens.map((each) => ({ ...each, score: each.score % 1_600_000 })),
          5,
        ),
      ),
      game,
    );
  });

  test('needs no counters', () => {
    const game = played({ level: 19 }, { pieces: 50, gap: 3 });
    expectSameGame(read(filmed(game.screens, 6).map((screen) => ({ ...screen, ...UNKNOWN }))), game);
  });

  test('needs no picture of a resting place, nor of a whole piece between two others', () => {
    const lastOfPiece = (index) =>
      GAME.screens.slice(index, index + 9).some((each) => dealt(each) > dealt(GAME.screens[index]));
    const screens = GAME.screens.filter(
      (screen, index) => dealt(screen) > 60 || (dealt(screen) !== 30 && !lastOfPiece(index)),
    );
    expectSameGame(read(screens), GAME);
  });

  test('is not misled by a cell that is read wrongly for many pieces', () => {
    const blind = (screen) => ({
      ...screen,
      field: packField((x, y) => (x === 2 && y === 19 ? 0 : blockAt(screen.field, x, y))),
    });
    expectSameGame(read(spoilt(10, 50, blind)), GAME);
  });

  test('leaves a pause out, and goes on where the clock wraps', () => {
    const at = GAME.screens.findIndex((screen) => dealt(screen) === 20) + 4;
    const { ms } = GAME.screens[at];
    const pause = Array.from({ length: 60 }, (_, i) => ({
      ...UNKNOWN,
      game: 1,
      ms: ms + 500 * i,
      field: packField(() => 0),
    }));
    const screens = [
      ...GAME.screens.slice(0, at),
      ...pause,
      ...GAME.screens.slice(at).map((each) => ({ ...each, ms: each.ms + 30_000 })),
    ];
    const player = read(screens.map((each) => ({ ...each, ms: (each.ms + 2 ** 28 - 5000) % 2 ** 28 })));
    expectSameGame(player, GAME);
    expect(player.result.frame).toBe(GAME.result.frame);
  });

  test('starts where its recording does', () => {
    const player = read(
      filmed(
        spoilt(1, 30, () => null),
        7,
      ),
    );
    expect(placementsOf(player.recording)).toEqual(PLACEMENTS.slice(30));
    expect(player.result).toMatchObject({ score: GAME.result.score, lines: GAME.result.lines });
  });

  test.each([
    ['each with its id', 2],
    ['under one id', 1],
  ])('is one of several in a file, %s', (_, id) => {
    const second = played({ seed: 'A08809', level: 15 }, { pieces: 20, topsOut: true });
    const later = second.screens.map((screen) => ({ ...screen, game: id, ms: screen.ms + 100_000 }));
    const players = playersIn(fileOf([...GAME.screens, ...later]));
    expect(players).toHaveLength(2);
    expectSameGame(players[0], GAME);
    expectSameGame(players[1], second);
  });

  test.each([
    ['unpacked', gunzipSync],
    ['packed twice', gzipSync],
  ])('may be %s', (_, change) => expectSameGame(playersIn(change(fileOf(GAME.screens)))[0], GAME));
});

test.each([
  [{ gap: 3 }, { tapGap: 3, autoShift: false }],
  [
    { gap: 6, reaction: 4 },
    { tapGap: 6, reaction: expect.closeTo(4, -0.5), autoShift: false },
  ],
  [{ gap: 8, holds: true }, { autoShift: true }],
])('the hands of a player with %j are estimated', (player, hands) => {
  expect(read(filmed(played({ level: 12 }, player).screens, 8)).imported.hands).toMatchObject(hands);
});

describe('a stretch that cannot be read', () => {
  const random = seeded(9);
  const snow = (screen) => ({ ...screen, field: screen.field.map(() => 256 * random()) });

  test.each([
    ['missing', () => null],
    ['snow', snow],
    ['snow with no counters', (screen) => ({ ...snow(screen), ...UNKNOWN })],
  ])('is named, and the game goes on, if it is %s', (_, change) => {
    const player = read(spoilt(31, 40, change));
    expect(player.imported.unread).toEqual([[30, 40]]);
    expect(placementsOf(player.recording)).toEqual(PLACEMENTS.toSpliced(29, 11));
    expect(player.result).toMatchObject({ score: GAME.result.score, lines: GAME.result.lines, ending: 'topout' });
  });

  test('is named at the start and at the end', () => {
    expect(read(spoilt(1, 10, snow)).imported.unread).toEqual([[1, 10]]);
    expect(read(spoilt(61, 999, snow)).imported.unread).toEqual([[61, PLACEMENTS.length - 1]]);
  });

  test('is in a game that is taken over after it, and not in one that is taken over before', () => {
    const { recording, result } = read(spoilt(31, 40, () => null));
    const [{ frame }] = recording.corrections;
    expect(recordingOf(replayed(recording, frame - 1)).corrections).toBeUndefined();
    expect(recordingOf(replayed(recording, result.frame))).toEqual(recording);
  });

  test('is a piece that no buttons can take to its place', () => {
    const roofed = ['##.#######', '.#########', '....######'];
    const { screens } = played({ start: { field: roofed, pieces: 'OOOIOO' } }, { pieces: 6 });
    const [third, fourth] = [3, 4].map((count) => screens.find((screen) => dealt(screen) === count));
    // From the fifth piece on, the I lies under the roof, and so a row is gone.
    const after = played({ start: { pieces: 'OO', lines: 1, field: rowsOf(fourth) } }, { pieces: 2 });
    const shifted = after.screens.map((screen) => ({ ...screen, ...UNKNOWN, ms: screen.ms + fourth.ms + 1000 }));
    const player = read([...screens.filter((screen) => dealt(screen) <= 4 && screen.ms < fourth.ms + 200), ...shifted]);
    expect([third.next, player.imported.unread, player.result.lines]).toEqual(['I', [[4, 4]], after.result.lines]);
    expect(placementsOf(player.recording).map(([shape]) => shape)).toEqual([...'OOOOO']);
  });
});

function rowsOf({ field }) {
  const row = (y) => Array.from({ length: 10 }, (_, x) => (blockAt(field, x, y) ? '#' : '.')).join('');
  return Array.from({ length: 15 }, (_, index) => row(index + 4));
}

describe('a bad file', () => {
  const FILE = fileOf(GAME.screens);

  test.each([0.3, 0.6, 0.9])('that is cut off at %f of its length gives the pieces that it has', (share) => {
    const [{ recording, imported }] = playersIn(FILE.subarray(0, Math.floor(share * FILE.length)));
    const placements = placementsOf(recording);
    expect([placements, imported.unread]).toEqual([PLACEMENTS.slice(0, placements.length), []]);
    expect(placements.length).toBeGreaterThan((share - 0.15) * PLACEMENTS.length);
  });

  test('that has lost some bytes is read on', () => {
    const bytes = formatRecords(GAME.screens, 3);
    expectSameGame(playersIn(gzipSync(Buffer.concat([bytes.subarray(0, 30_000), bytes.subarray(30_031)])))[0], GAME);
  });

  test.each([
    ['not-a-recording', new Uint8Array()],
    ['not-a-recording', Uint8Array.of(0x1f, 0x8b, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)],
    ['not-a-recording', gzipSync(strToU8(JSON.stringify(GAME.recording).repeat(3)))],
    ['not-a-recording', gzipSync(new Uint8Array(10_000))],
    ['no-pieces', fileOf(GAME.screens.slice(0, 5))],
    ['unpacks-too-large', gzipSync(new Uint8Array(LIMITS.unpackedBytes + 1), { level: 1 })],
  ])('is refused as %s (%#)', (fault, file) => expect(readNgf(file, 'x', DATE)).toEqual({ fault }));

  test('with any bytes changed, packed or not, gives a fault or replays that play out', () => {
    const { screens } = played(
      { level: 19, start: { pieces: SHAPES.join('') } },
      { pieces: 12, gap: 3, topsOut: true },
    );
    const edit = fc.tuple(fc.nat(), fc.nat(300), fc.uint8Array({ maxLength: 80 }));
    const property = fc.property(
      fc.constantFrom(1, 2, 3),
      fc.boolean(),
      fc.array(edit, { maxLength: 30 }),
      (version, isPacked, edits) => {
        let bytes = isPacked ? fileOf(screens, version) : formatRecords(screens, version);
        for (const [place, lost, junk] of edits.slice(0, isPacked ? 1 : undefined)) {
          const at = place % (bytes.length + 1);
          bytes = Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(at + (lost % 2 ? lost : junk.length))]);
        }
        const { fault } = readNgf(bytes, '', DATE);
        if (fault) expect(['not-a-recording', 'no-pieces']).toContain(fault);
        else playersIn(bytes);
      },
    );
    fc.assert(property, { numRuns: 40 });
  });
});
