import fc from 'fast-check';
import { expect, test } from 'vitest';
import { press, setupWith, staged } from './game.fixture';
import { GameEvent, PRESETS, resultOf, speedLevel, totalsAfter } from './index';

test('at a speed of its own, a piece falls as at that level and a clear pays as at the game’s', () => {
  const terms = { pieces: 'O', field: '####..####/####..####' };
  const games = [{ level: 9 }, { level: 9, speed: 18 }, { level: 18 }].map((start) => staged({ ...terms, ...start }));
  const counted = games.map((game) => press(game, '300.', GameEvent.count)[0]);
  expect([counted[1], games[1].score]).toEqual([counted[2], games[0].score]);
  expect(games.map(({ gravity, score }) => [gravity, score])).toEqual([
    [6, 1000],
    [3, 1000],
    [3, 1900],
  ]);
});

test('a speed of its own rises as a game that started at that level does', () => {
  const level = fc.integer({ min: 0, max: 29 });
  const property = fc.property(level, level, fc.nat(300), (paid, speed, lines) => {
    const totalsAt = (start) => totalsAfter(setupWith({ level: start }), { score: 0, lines, level: start }, 1, 0);
    expect(speedLevel(setupWith({ level: paid, speed }), totalsAt(paid))).toBe(totalsAt(speed).level);
  });
  fc.assert(property);
});

test('a game ends on the frame of its time limit with the figures that it has then, unless it ended before', () => {
  const property = fc.property(fc.integer({ min: 1, max: 500 }), (limit) => {
    const [timed, free] = [limit, undefined].map((each) => staged({ rules: PRESETS.assisted, level: 29, limit: each }));
    press(timed, '600.');
    press(free, `${limit}.`);
    expect(resultOf(timed)).toEqual({ ...resultOf(free), ending: resultOf(free).ending ?? 'time' });
  });
  fc.assert(property);
});
