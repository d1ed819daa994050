import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyButtons, anySetup, setupWith, staged, wellRows } from './game.fixture';
import {
  advance,
  Button,
  createStatistics,
  fieldOf,
  formatRuns,
  parseRuns,
  receiveAttack,
  recordingOf,
  replayed,
  resultOf,
  snapshotOf,
  startPlay,
} from './index';

test('a recording, stored as JSON, plays the same game again, attacks included', () => {
  const anyAttacks = fc.array(fc.record({ frame: fc.nat(500), rows: fc.integer({ min: 1, max: 4 }) }), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(anySetup, anyButtons, anyAttacks, (setup, frames, attacks) => {
      const play = startPlay(setup);
      for (const buttons of frames) {
        if (resultOf(play.game).ending) break;
        for (const { frame, rows } of attacks) if (frame === play.game.frame) receiveAttack(play, rows);
        advance(play, buttons);
      }
      expect(replayed(JSON.parse(JSON.stringify(recordingOf(play))))).toEqual(play);
    }),
  );
});

test('a game taken over on a frame records what came before it and what came after', () => {
  const play = replayed({ setup: setupWith(), inputs: '10L 20D', attacks: [] }, 15);
  advance(play, Button.right);
  expect(recordingOf(play).inputs).toBe('10L 5D 1R');
});

test('frames after the ending are neither counted nor recorded', () => {
  const play = replayed({ setup: setupWith({ level: 29 }), inputs: '999999999.', attacks: [] });
  const { frame, ending } = resultOf(play.game);
  advance(play, Button.left);
  expect([ending, play.game.frame, recordingOf(play).inputs]).toEqual(['topout', frame, `${frame}.`]);
});

test('runs are read back as they were written', () => {
  const anyRuns = fc.array(fc.record({ frames: fc.integer({ min: 1 }), buttons: fc.nat(127) }));
  fc.assert(fc.property(anyRuns, (runs) => void expect([...parseRuns(formatRuns(runs))]).toEqual(runs)));
});

test.each(['L', '3', '0L', '-1L', '1.5L', '3X', '3L.', '99999999999999999999L'])('%s is not a run', (text) => {
  expect(() => [...parseRuns(text)]).toThrow(SyntaxError);
});

test('a snapshot shows the full rows while the wipe steps through them, four frames a step', () => {
  const game = staged({ pieces: 'I', field: wellRows(1) });
  const play = { game, statistics: createStatistics(game), runs: [], attacks: [], corrections: [] };
  const steps = [];
  advance(play, Button.clockwise);
  while (game.lines === 0) {
    const snapshot = snapshotOf(play);
    if (snapshot.step > 0) steps.push(`${snapshot.step} ${fieldOf(game.setup.rules, snapshot).at(-1)}`);
    advance(play, Button.down);
  }
  expect(steps).toEqual([1, 2, 3, 4].flatMap((step) => Array(4).fill(`${step} #####I####`)));
});
