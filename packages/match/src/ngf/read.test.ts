import { recordingOf, replayed, SHAPES, seedAt } from '@longbar/engine';
import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../model/limits';
import { isCheckable, parseReplay } from '../replay/replay';
import { formatReplay } from '../replay/replay-text';
import { fileOf, filmed, placementsOf, played, seeded, UNKNOWN } from './console.fixture';
import { gunzip } from './gunzip';
import { readNgf } from './read';
import { DATE, dealt, expectSameGame, GAME, PLACEMENTS, playersIn, read, spoilt } from './read.fixture';
import { blockAt, formatRecords, LAYOUTS, packField, parseRecord } from './record';
import { writeNgf } from './write';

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

  test('keeps a start level above 29, which no other replay may have', () => {
    const game = played({ level: 35 }, { pieces: 30 });
    const [replay] = readNgf(writeNgf(game.recording), 'mira.ngf', DATE).replays;
    expect(game.result.lines).toBeGreaterThan(0);
    expect(parseReplay(formatReplay(replay)).replay.players[0].result).toMatchObject({
      level: 35,
      score: game.result.score,
    });
    expect(parseReplay(formatReplay({ ...replay, kind: 'solo' })).where).toBe('players.0.recording.setup.level');
  });

  test.each([1, 2, 3])('is exact through misreads, gaps and lagging counters in version %i', (version) => {
    const game = played({ seed: seedAt(version / 4) }, { pieces: 80 });
    expectSameGame(read(filmed(game.screens, version, { misread: 0.15, gaps: 0.005 }), version), game);
  });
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

  test('with a bit changed inside its gzip says so, and gives the game up to there', () => {
    const place = fc.integer({ min: Math.ceil(FILE.length / 4), max: FILE.length - 100 });
    const property = fc.property(place, fc.nat(7), (at, bit) => {
      const { replays, isDamaged } = readNgf(FILE.with(at, FILE[at] ^ (1 << bit)), 'x', DATE);
      const [{ recording, imported }] = replays[0].players;
      // The piece that tops out is never seen whole, so nothing confirms the next box's word for it.
      const placements = placementsOf(recording).slice(0, PLACEMENTS.length - 1);
      expect([isDamaged, replays.length, imported.unread]).toEqual([true, 1, []]);
      expect(placements).toEqual(PLACEMENTS.slice(0, placements.length));
      expect(placements.length).toBeGreaterThan(0.1 * PLACEMENTS.length);
    });
    // After these two changes, the pictures pass for placements for several pieces.
    const examples = [
      [5529, 7],
      [6957, 5],
    ];
    fc.assert(property, { numRuns: 25, examples });
  });

  test('with only its checksum changed says so, and gives the whole game', () => {
    const { replays, isDamaged } = readNgf(FILE.with(-8, FILE.at(-8) ^ 1), 'x', DATE);
    expect(isDamaged).toBe(true);
    expectSameGame(replays[0].players[0], GAME);
  });

  test('with a bit changed near its end gives most of the game', () => {
    const at = Math.floor(0.9 * FILE.length);
    const [{ recording }] = playersIn(FILE.with(at, FILE[at] ^ 1));
    expect(placementsOf(recording).length).toBeGreaterThan(0.6 * PLACEMENTS.length);
  });

  test.each([
    ['whole', FILE],
    ['cut off', FILE.subarray(0, FILE.length >> 1)],
    ['padded', Buffer.concat([FILE, new Uint8Array(100)])],
    ['joined to another', Buffer.concat([FILE, FILE])],
  ])('is not called damaged if it is %s', (_, file) => expect(readNgf(file, 'x', DATE).isDamaged).toBe(false));

  test('is not called damaged wherever it is cut off', () => {
    const property = fc.property(fc.nat(FILE.length), (at) => !gunzip(FILE.subarray(0, at)).isDamaged);
    fc.assert(property, { numRuns: 200 });
  });

  test('that is two files of different versions gives both games', () => {
    const players = playersIn(Buffer.concat([fileOf(GAME.screens, 3), fileOf(GAME.screens, 2)]));
    expect(players).toHaveLength(2);
    for (const player of players) expectSameGame(player, GAME);
  });

  test('that has lost some bytes is read on', () => {
    const bytes = formatRecords(GAME.screens, 3);
    const property = fc.property(fc.integer({ min: 10_000, max: bytes.length - 20_000 }), fc.nat(72), (at, lost) => {
      const [player, ...others] = playersIn(
        gzipSync(Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + lost)])),
      );
      expectSameGame(player, GAME);
      expect(others).toEqual([]);
    });
    fc.assert(property, { numRuns: 15 });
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
