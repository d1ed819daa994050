import fc from 'fast-check';
import { expect, test } from 'vitest';
import { press, setupWith, staged } from './game.fixture';
import { advance, Button, endingOf, GameEvent, PRESETS, recordingOf, replayed, startPlay, totalsAfter } from './index';

test.each(['nes', 'assisted'])('a top-out by the rules %s empties the well, and keeps the figures', (name) => {
  const game = staged({ rules: PRESETS[name], level: 29, party: { factor: 2 }, pieces: 'O'.repeat(40) });
  Object.assign(game, { score: 80, lines: 1 });
  while (press(game, '1.', GameEvent.topOut).length === 0) expect(game.frame).toBeLessThan(2000);
  expect(game.field.join('')).toContain('O');
  while (game.phase.kind !== 'falling') press(game, '1.');
  expect([game.field.join('').replaceAll('.', ''), game.score, game.lines]).toEqual(['', 80, 1]);
});

test('only clears pay, by the factor and at any level, and the level stays', () => {
  const setup = setupWith({ level: 7, party: { factor: 1.4 } });
  const before = { score: 0, lines: 99, level: 7 };
  expect([0, 1, 2, 3, 4].map((rows) => totalsAfter(setup, before, rows, 15))).toEqual(
    [0, 56, 140, 420, 1680].map((score, rows) => ({ score, lines: 99 + rows, level: 7 })),
  );
});

test('whatever is pressed, a round ends at its time limit, and its recording plays out the same', () => {
  const buttons = fc.array(fc.subarray(Object.values(Button)), { minLength: 1, maxLength: 30 });
  const property = fc.property(fc.constantFrom(...Object.values(PRESETS)), buttons, (rules, held) => {
    const play = startPlay(setupWith({ rules, level: 29, limit: 1500, party: { factor: 3 } }));
    const heldOn = (frame) => held[frame % held.length].reduce((all, button) => all | button, 0);
    while (!endingOf(play.game)) advance(play, heldOn(play.game.frame));
    expect([endingOf(play.game), play.game.frame]).toEqual(['time', 1500]);
    expect(replayed(recordingOf(play)).game).toEqual(play.game);
  });
  fc.assert(property, { numRuns: 30 });
});
