import { describe, expect, test } from 'vitest';
import { cells, press, setupWith, staged, waitFor, waitForSpawn, wellRows } from './game.fixture';
import {
  endingOf,
  formatField,
  framesPerRow,
  GameEvent,
  PRESET_NAMES,
  PRESETS,
  pieceOf,
  RULES_KEY,
  rulesetName,
  rulesKey,
  totalsAfter,
} from './index';

function after(rules, level, before, rows) {
  return totalsAfter(setupWith({ rules, level }), { score: 0, lines: 0, level, ...before }, rows, 0);
}

test('each preset is known by its value, and any change makes it custom', () => {
  expect(PRESET_NAMES.map((name) => rulesetName({ ...PRESETS[name] }))).toEqual(PRESET_NAMES);
  expect(rulesetName({ ...PRESETS.nes, goal: 40 })).toBe('custom');
});

test.each([
  ['nes', null],
  ['ten-lines', null],
  ['assisted', 'topout'],
  ['score-attack', 'topout'],
  ['classroom', 'topout'],
])('in %s, the ending on spawning where the piece does not fit is %s', (name, ending) => {
  const rules = PRESETS[name];
  const field = Array(rules.height - 2).fill('.....#....');
  const game = staged({ rules, pieces: 'O', field: field.join('/') });
  waitForSpawn(game);
  expect(endingOf(game)).toBe(ending);
});

test('NES has no hold and no hard drop', () => {
  const game = staged();
  press(game, '1H 1F');
  expect([pieceOf(game), game.hold]).toEqual([{ shape: 'T', turn: 0, x: 5, y: 0 }, null]);
});

describe.each(['ten-lines', 'assisted'])('%s', (name) => {
  const rules = PRESETS[name];

  test('levels up every ten lines from the start', () => {
    expect([8, 9, 19].map((lines) => after(rules, 18, { lines }, 1).level)).toEqual([18, 19, 20]);
  });

  test('is no faster at level 29 than at 20', () => {
    expect([18, 20, 29, 40].map((level) => framesPerRow(setupWith({ rules }), level))).toEqual([3, 2, 2, 2]);
  });
});

describe('assisted', () => {
  const rules = PRESETS.assisted;

  test('a hard drop lands the piece on that frame, after its shift', () => {
    const game = staged({ rules, pieces: 'O' });
    expect(press(game, '1LF', GameEvent.land)).toEqual([1]);
    expect(formatField(game.field)).toBe('...##...../...##.....');
  });

  test('a hard drop that is held down does not drop the next piece', () => {
    expect(press(staged({ rules }), '60F', GameEvent.land)).toEqual([1]);
  });

  test('the first hold takes the next piece, and a second does nothing until a piece lands', () => {
    const game = staged({ rules, pieces: 'TJZO' });
    expect(press(game, '1H 1. 1H', GameEvent.hold)).toEqual([1]);
    expect([pieceOf(game).shape, game.hold, game.next]).toEqual(['J', 'T', 'Z']);
  });

  test('a later hold swaps the two, from the top, and deals nothing', () => {
    const game = staged({ rules, pieces: 'TJZO' });
    press(game, '1H 1F 20. 1LA 9D 1H');
    expect([pieceOf(game), game.hold, game.next]).toEqual([{ shape: 'T', turn: 0, x: 5, y: 0 }, 'Z', 'O']);
  });
});

test.each([
  ['score-attack', 10_000],
  ['score-attack-1000', 1000],
])('%s levels up every %i points, whatever the lines', (name, points) => {
  const levelFrom = (score) => after(PRESETS[name], 0, { score, lines: 50 }, 1).level;
  expect([points - 41, points - 40, 3 * points].map(levelFrom)).toEqual([0, 1, 3]);
});

describe('classroom', () => {
  const rules = PRESETS.classroom;

  test('pays flat points and never levels up', () => {
    expect(after(rules, 9, { lines: 200 }, 4)).toEqual({ score: 1200, lines: 204, level: 9 });
  });

  test.each([
    ['I', '5,0 5,1 5,2 5,3'],
    ['O', '5,0 6,0 5,1 6,1'],
    ['T', '4,0 5,0 6,0 5,1'],
    ['J', '5,0 5,1 4,2 5,2'],
    ['L', '5,0 5,1 5,2 6,2'],
    ['S', '4,0 5,0 3,1 4,1'],
    ['Z', '4,0 5,0 5,1 6,1'],
  ])('%s spawns at %s', (pieces, spawn) => {
    expect(cells(staged({ rules, pieces }))).toBe(spawn);
  });

  test.each(['A', 'B'])('button %s turns counter-clockwise', (button) => {
    const game = staged({ rules });
    press(game, `3D 1${button}`);
    expect(cells(game)).toBe('5,0 5,1 6,1 5,2');
  });

  test('no cell may turn out of the top of the field', () => {
    expect(press(staged({ rules }), '1B', GameEvent.rotate)).toEqual([]);
  });

  test.each([...'TJZOSLI'])('after four turns %s is back in its column, except that I is one left', (pieces) => {
    const game = staged({ rules, pieces });
    press(game, '9D');
    const before = pieceOf(game);
    press(game, '1B 1. 1B 1. 1B 1. 1B');
    expect(pieceOf(game)).toEqual({ ...before, x: before.x - (pieces === 'I' ? 1 : 0) });
  });
});

describe('custom', () => {
  test.each([
    [6, 3],
    [7, 3],
    [16, 8],
  ])('on a field %i wide the pivot spawns in column %i', (width, x) => {
    expect(pieceOf(staged({ rules: { ...PRESETS.nes, width } })).x).toBe(x);
  });

  test.each([10, 40])('on the floor of a field %i high the entry delay is ten frames', (height) => {
    const game = staged({ rules: { ...PRESETS.nes, height }, level: 29 });
    const landing = waitFor(game, GameEvent.land);
    expect(waitForSpawn(game) - landing).toBe(10);
  });

  test.each([
    [4, 'cleared'],
    [5, null],
  ])('with a mode B goal of %i lines, the ending after four is %s', (goal, ending) => {
    const game = staged({ rules: { ...PRESETS.nes, goal }, mode: 'B', pieces: 'I', field: wellRows(4) });
    press(game, '1A 80D');
    expect([game.lines, endingOf(game)]).toEqual([4, ending]);
  });
});

test.each([
  [PRESETS.nes, 'nes'],
  [{ ...PRESETS.tournament, dasOnly: true }, 'tournament+das'],
  [{ ...PRESETS.assisted, cap: { level: 29, effect: 'halt' }, dasOnly: true }, 'assisted+halt29+das'],
  [{ ...PRESETS.tournament, goal: 40 }, 'custom+double39'],
])('a cap and DAS only add to the name of rules, and do not make them custom: %#', (rules, key) => {
  expect([rulesKey(rules), RULES_KEY.test(key)]).toEqual([key, true]);
});
