import { PRESETS, seedAt } from '@longbar/engine';
import { gunzipSync, gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fileOf, filmed, placementsOf, played, UNKNOWN } from './console.fixture';
import { dealt, expectSameGame, GAME, PLACEMENTS, playersIn, read, spoilt } from './read.fixture';
import { blockAt, packField } from './record';

describe('a game that can be read', () => {
  test.each([
    ['PAL', { region: 'pal', level: 12 }, { pieces: 40 }],
    ['PAL with the pieces pushed down', { region: 'pal', level: 5 }, { pieces: 40, pushes: true }],
    ['NTSC with the pieces pushed down', { level: 18 }, { pieces: 40, pushes: true }],
    ['level 0 with points for pushing down', { level: 0 }, { pieces: 40, pushes: true }],
    [
      'on a level that never rises',
      { level: 0, rules: { ...PRESETS.nes, levelUp: 'never' } },
      { pieces: 40, pushes: true },
    ],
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

  test('counts on where the counter has stopped at 999,999', () => {
    const game = played({ start: { lines: 2000, score: 990_000 } }, { pieces: 500, gap: 2, reaction: 0 });
    expect(game.result.score).toBeGreaterThan(2_700_000);
    expectSameGame(read(game.screens.map((each) => ({ ...each, score: Math.min(each.score, 999_999) }))), game);
  });

  test('is whole when every counter is several pictures late', () => {
    const game = played({ level: 29 }, { pieces: 40, gap: 2, reaction: 0, topsOut: true });
    const film = filmed(game.screens, 3);
    const late = film.map(({ ms, field }, index) => ({ ...film[Math.max(0, index - 4)], ms, field }));
    const { recording, result, imported } = read([...late, ...film.slice(-3)]);
    expect(placementsOf(recording).slice(0, -2)).toEqual(
      placementsOf(game.recording).slice(0, placementsOf(recording).length - 2),
    );
    expect([imported.unread, result.score, result.lines]).toEqual([[], game.result.score, game.result.lines]);
  });

  test.each([1, 2, 3])(
    'has the right shapes where gaps at level 29 hide whole pieces and their clears (%i)',
    (seed) => {
      const game = played({ level: 29, seed: seedAt(seed / 5) }, { pieces: 300, gap: 2, reaction: 0 });
      const { recording, result, imported } = read(filmed(game.screens, seed, { gaps: 0.01 }));
      const isRead = (_, index) => !imported.unread.some(([first, last]) => first <= index + 1 && index < last);
      const shapes = placementsOf(game.recording)
        .filter(isRead)
        .map(([shape]) => shape);
      expect([placementsOf(recording).map(([shape]) => shape), result.score]).toEqual([shapes, game.result.score]);
      expect(shapes.length).toBeGreaterThan(280);
    },
  );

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
