import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyButtons, anySetup, press, setupWith, staged, waitFor, waitForSpawn, wellRows } from './game.fixture';
import {
  advance,
  createGame,
  efficiency,
  endingOf,
  fourLineRate,
  GameEvent,
  linesCleared,
  PRESETS,
  pieceOf,
  recordingOf,
  replayed,
  rewindFrame,
  rulesetName,
  runway,
  SHAPES,
  scoreAtLines,
  startPlay,
} from './index';

const capped = (effect, level = 39) => ({ ...PRESETS.nes, cap: { level, effect } });

/** Clears four lines from level 38, two lines short of 39. */
function crossing(rules, changes) {
  const game = staged({ rules, level: 18, start: { lines: 328 }, pieces: 'IO', field: wellRows(4), ...changes });
  press(game, '1A');
  waitFor(game, GameEvent.count);
  return game;
}

test('a halt ends the game on the clear that reaches the cap, with that clear’s points', () => {
  const game = crossing(capped('halt'));
  expect([endingOf(game), game.level, game.score]).toEqual(['halted', 39, 48_000]);
});

test('at double speed a piece falls two rows a frame', () => {
  const game = crossing(PRESETS.tournament);
  waitForSpawn(game);
  press(game, '3.');
  expect(pieceOf(game).y).toBe(6);
});

test('a cap waits for the first clear, and does nothing in mode B', () => {
  expect(createGame(setupWith({ rules: capped('double', 5), level: 9 })).doubled).toBe(false);
  expect(endingOf(crossing(capped('halt', 5), { mode: 'B', start: undefined }))).toBeNull();
});

test('under DAS only, taps at 30 a second move a piece no faster than the table allows', () => {
  const shifts = (dasOnly, inputs) => press(staged({ rules: { ...PRESETS.nes, dasOnly } }), inputs, GameEvent.shift);
  expect(shifts(false, '1L 1. 1L 1. 1L 1. 1L')).toEqual([1, 3, 5, 7]);
  expect(shifts(true, '1L 1. 1L 1. 1L 1. 1L')).toEqual([1]);
  expect(shifts(true, '1L 3. 1L 6. 1L 6. 1L')).toEqual([1, 5, 12, 19]);
});

test('only double speed at 39 is the Tournament preset', () => {
  const rules = [capped('double'), capped('halt'), capped('double', 29), { ...PRESETS.nes, dasOnly: true }];
  expect(rules.map(rulesetName)).toEqual(['tournament', 'custom', 'custom', 'custom']);
});

test('a start position sets the field, the first pieces, the lines, the score and so the level', () => {
  const start = { field: ['##.#######'], pieces: 'SZ', lines: 135, score: 500 };
  const game = createGame(setupWith({ level: 18, start }));
  expect([game.field.at(-1), pieceOf(game).shape, game.next]).toEqual(['##.#######', 'S', 'Z']);
  expect(game).toMatchObject({ lines: 135, score: 500, level: 19, gravity: 2 });
});

test('a drought keeps one I in so many, or none, and leaves the other pieces in their order', () => {
  const dealt = (keepEveryI) => {
    const game = createGame(setupWith({ level: 29, start: { keepEveryI } }));
    const empty = game.field;
    return Array.from({ length: 300 }, () => {
      game.field = empty;
      waitForSpawn(game);
      return game.next;
    }).join('');
  };
  const [all, rare, none] = [1, 4, 0].map(dealt);
  const bars = (pieces) => pieces.split('I').length - 1;
  expect([bars(all) > 30, bars(rare) > 5, bars(rare) < 20, bars(none)]).toEqual([true, true, true, 0]);
  expect(none).toContain(all.replaceAll('I', '').slice(5));
});

const anyStarted = anySetup.chain((setup) => {
  const { width, height } = setup.rules;
  const row = fc.string({ unit: fc.constantFrom('#', '.'), minLength: width - 1, maxLength: width - 1 });
  const start = fc.record(
    {
      field: fc.array(
        row.map((cells) => `${cells}.`),
        { maxLength: height >> 1 },
      ),
      pieces: fc.string({ unit: fc.constantFrom(...SHAPES) }),
      lines: fc.nat(400),
      score: fc.nat(999_999),
      keepEveryI: fc.nat(5),
      charged: fc.constantFrom('left', 'right'),
    },
    { requiredKeys: [] },
  );
  return start.map((each) => ({ ...setup, start: each }));
});

test('from any start, a recording that has been through JSON replays to the same game', () => {
  fc.assert(
    fc.property(anyStarted, anyButtons, (setup, frames) => {
      const play = startPlay(setup);
      for (const buttons of frames) if (!endingOf(play.game)) advance(play, buttons);
      expect(replayed(JSON.parse(JSON.stringify(recordingOf(play))))).toEqual(play);
    }),
  );
});

test('rewinding again and again passes through the game as it was at each spawn, back to its start', () => {
  fc.assert(
    fc.property(anyStarted, anyButtons, (setup, frames) => {
      let play = startPlay(setup);
      const spawns = [structuredClone(play)];
      for (const buttons of frames) {
        if (!endingOf(play.game) && advance(play, buttons) & GameEvent.spawn) spawns.push(structuredClone(play));
      }
      for (const spawn of spawns.filter(({ game }) => game.frame < play.game.frame).reverse()) {
        play = replayed(recordingOf(play), rewindFrame(recordingOf(play)));
        expect(play).toEqual(spawn);
      }
    }),
    { numRuns: 40 },
  );
});

test('efficiency and the four-line rate count only the lines of this game', () => {
  const start = { lines: 120, pieces: 'I', field: wellRows(4).split('/') };
  const { statistics } = replayed({ setup: setupWith({ level: 18, start }), inputs: '1A 200.', attacks: [] });
  expect([efficiency(statistics), fourLineRate(statistics.fourLines, linesCleared(statistics))]).toEqual([300, 1]);
});

test.each([
  // A single, and then four lines that cross the level and are paid at the new one.
  [{ lines: 128, level: 18 }, 19, 1000 + 40 * 19 + 1200 * 20],
  [{ lines: 129, level: 18 }, 19, 1000 + 1200 * 20],
  [{ lines: 229, level: 28 }, 29, 1000 + 1200 * 30],
  [{ lines: 329, level: 38 }, 39, 1000 + 1200 * 40],
])('the runway from %j leads to level %i and %i points', (totals, level, score) => {
  expect(runway(setupWith({ level: 18 }), { ...totals, score: 1000 })).toEqual({ level, score });
});

test('there is no runway past level 39, or in mode B', () => {
  expect(runway(setupWith({ level: 18 }), { lines: 330, level: 39, score: 0 })).toBeNull();
  expect(runway(setupWith({ mode: 'B' }), { lines: 0, level: 0, score: 0 })).toBeNull();
});

test('a game is compared by its score at the same lines', () => {
  const history = [0, 4, 5].map((lines) => ({ lines, score: 100 * lines }));
  expect([3, 4, 99].map((lines) => scoreAtLines(history, lines))).toEqual([0, 400, 500]);
});

test('a burst has its taps, its rate and the delay of its first tap, and a pause of 16 frames starts another', () => {
  const after = (inputs) => replayed({ setup: setupWith(), inputs, attacks: [] }).statistics.burst;
  expect(after('6. 1L 4. 1L 4. 1L')).toEqual({ taps: 3, rate: expect.closeTo(12.02), delay: 7 });
  expect(after('1L 15. 1L')).toEqual({ taps: 1, rate: 0, delay: 17 });
});

test('a charge is lost if a direction is first pressed between two pieces', () => {
  const lost = (inputs) => replayed({ setup: setupWith({ level: 29 }), inputs, attacks: [] }).statistics.lostCharges;
  expect([lost('118. 10L'), lost('128L'), lost('128.')]).toEqual([1, 0, 0]);
});
