import { expect, test } from 'vitest';
import { advance, Button, endingOf, isAtFinish, leadOver, PRESETS, paceOf, piecesLeft, startPlay } from './index';

const SETUP = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: 'A08809' };

/** A game with these clears, each as its lines, score and frame, and `extra` points for pushing down since. */
function after(mode, clears, extra = 0) {
  const play = startPlay({ ...SETUP, mode });
  play.statistics.history.push(...clears.map(([lines, score, frame]) => ({ lines, score, frame })));
  const { lines, score } = play.statistics.history.at(-1);
  Object.assign(play.game, { lines, score: score + extra });
  return play;
}

function playedUntil(isDone, setup = SETUP, buttons = 0) {
  const play = startPlay(setup);
  while (!isDone(play) && !endingOf(play.game)) advance(play, buttons);
  return play;
}

test('mode A compares scores at the racer’s lines, and with the final score past the last of them', () => {
  const pace = paceOf(
    after(
      'A',
      [
        [1, 760],
        [5, 23_560],
      ],
      30,
    ),
  );
  const leads = [[], [[4, 22_800]], [[5, 4000]], [[6, 23_580]]].map((clears) => leadOver(pace, after('A', clears)));
  expect(leads).toEqual([0, 22_040, -19_560, -10]);
});

test('mode B compares the frames on which both had reached the lines, and lines past the goal add nothing', () => {
  const pace = paceOf(
    after('B', [
      [4, 0, 600],
      [25, 0, 3000],
      [26, 0, 3100],
    ]),
  );
  const leads = [[], [[2, 0, 500]], [[4, 0, 700]], [[28, 0, 2990]]].map((clears) => leadOver(pace, after('B', clears)));
  expect(leads).toEqual([0, 100, -100, 10]);
});

test('a game that ended sets no limit on the pieces', () => {
  const pace = paceOf(playedUntil(() => false));
  expect([pace.pieces, isAtFinish(pace, pace.final)]).toEqual([null, false]);
});

test.each([
  ['falling', 'entry'],
  ['entry', 'entry'],
  ['settling', 'settling'],
])(
  'against a game that was stopped in the phase %s, the racer stops after as many pieces, in %s',
  (stoppedIn, phase) => {
    const pace = paceOf(playedUntil(({ game }) => game.frame > 300 && game.phase.kind === stoppedIn));
    const racer = playedUntil((play) => isAtFinish(pace, play));
    expect(piecesLeft(pace, startPlay(SETUP))).toBeGreaterThan(2);
    expect([racer.game.phase.kind, racer.game.field]).toEqual([phase, pace.final.game.field]);
  },
);

test('a piece in the hold has not been placed', () => {
  const held = playedUntil(({ game }) => game.frame === 2, { ...SETUP, rules: PRESETS.assisted }, Button.hold);
  expect([held.game.hold !== null, paceOf(held).pieces]).toEqual([true, 0]);
});
