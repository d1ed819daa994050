import {
  advance,
  Button,
  createGame,
  endingOf,
  GameEvent,
  listedDealer,
  PRESET_NAMES,
  PRESETS,
  parseField,
  receiveAttack,
  recordingOf,
  startPlay,
  step,
} from '@longbar/engine';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { anySetup, setupWith } from '../../engine/src/game.fixture';
import { Evaluator } from './evaluate/evaluator';
import { createBot, STRENGTHS } from './index';
import { PLACEMENTS_A_FRAME, Planner } from './player/planner';

/** Lets the bot play until the game ends or has `lines` lines. `watch` sees each frame's buttons and events. */
function played(strength, changes, lines, watch = () => {}) {
  const play = startPlay(setupWith(changes));
  const bot = createBot(strength);
  while (!endingOf(play.game) && play.game.lines < lines) {
    const buttons = bot.buttons(play.game);
    watch(buttons, advance(play, buttons), play);
  }
  return play;
}

const SEEDS = ['A08809', '114104', '8707B6', 'FB2631', '47F7D6'];

function medianOf(figure) {
  return SEEDS.map(figure).sort((a, b) => a - b)[2];
}

test('on any rules, at any speed, every piece lands where the bot meant it to', () => {
  const choose = vi.spyOn(Planner.prototype, 'choose');
  const seen = { landings: 0, tucks: 0 };
  fc.assert(
    fc.property(anySetup, fc.constantFrom(1, 2, 3, 4), (setup, strength) => {
      const game = createGame(setup);
      const bot = createBot(strength);
      for (let pieces = 0; pieces < 40 && !endingOf(game); ) {
        const { phase } = game;
        const events = step(game, bot.buttons(game));
        const choice = choose.mock.results.at(-1)?.value;
        if (events & (GameEvent.land | GameEvent.hold)) choose.mockClear();
        if (!(events & GameEvent.land)) continue;
        pieces += 1;
        game.pending = pieces % 9 === 0 ? 1 : 0;
        if (!choice) continue;
        expect(phase.piece).toMatchObject({ turn: choice.turn, x: choice.x, y: choice.y });
        seen.landings += 1;
        seen.tucks += Math.abs(choice.tuck);
      }
    }),
    { numRuns: 300 },
  );
  choose.mockRestore();
  expect(seen.landings).toBeGreaterThan(3000);
  expect(seen.tucks).toBeGreaterThan(10);
});

test.each(['ntsc', 'pal'])('in %s the strongest presses no more than 20 times a second', (region) => {
  const tapButtons = Button.left | Button.right | Button.clockwise | Button.counterClockwise;
  const frames = [];
  const { game } = played(
    4,
    { region, level: 15 },
    20,
    (buttons, _, play) => buttons & tapButtons && frames.push(play.game.frame),
  );
  const gap = Math.min(...frames.slice(1).map((frame, i) => frame - frames[i]));
  expect(game.timing.framesPerSecond / gap).toSatisfy((rate) => rate > 10 && rate <= 20);
});

test('it changes nothing, and plays the same game without the dealer or the seed', () => {
  const setup = setupWith({ rules: PRESETS.assisted, level: 15 });
  const play = startPlay(setup);
  const bot = createBot(3);
  while (play.game.lines < 8) {
    const view = structuredClone({ ...play.game, dealer: null, setup: { ...setup, seed: null } });
    const before = JSON.stringify(view);
    advance(play, bot.buttons(view));
    expect(JSON.stringify(view)).toBe(before);
  }
  expect(recordingOf(play)).toEqual(recordingOf(played(3, setup, 8)));
});

test('no frame evaluates much more than its share of placements, even on the largest field', () => {
  const costOf = vi.spyOn(Evaluator.prototype, 'costOf');
  let most = 0;
  played(4, { rules: { ...PRESETS.assisted, width: 16, height: 40 } }, 4, () => {
    most = Math.max(most, costOf.mock.calls.length);
    costOf.mockClear();
  });
  costOf.mockRestore();
  expect(most).toSatisfy((placements) => placements >= PLACEMENTS_A_FRAME && placements < 2 * PLACEMENTS_A_FRAME);
});

test('from level 18, each strength scores more than the one below', () => {
  const scores = STRENGTHS.map((strength) => medianOf((seed) => played(strength, { level: 18, seed }, 100).game.score));
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
  expect(scores.at(-1)).toBeGreaterThan(250_000);
});

test('from level 0, the weakest tops out after some tens of lines', () => {
  expect(medianOf((seed) => played(1, { seed }, 200).game.lines)).toSatisfy((lines) => lines >= 10 && lines <= 80);
});

test.each([
  ...PRESET_NAMES.map((name) => [name, PRESETS[name]]),
  ['6 by 10', { ...PRESETS.nes, width: 6, height: 10 }],
  ['16 by 40', { ...PRESETS.nes, width: 16, height: 40 }],
])('the strongest gets through ten lines of %s', (_, rules) => {
  expect(played(4, { rules }, 10).game.lines).toBeGreaterThanOrEqual(10);
});

test.each([
  ['assisted', Button.hold | Button.hardDrop],
  ['nes', 0],
])('it presses hold and hard drop only where the rules have them: %s', (name, expected) => {
  let pressed = 0;
  played(4, { rules: PRESETS[name] }, 8, (buttons) => {
    pressed |= buttons;
  });
  expect(pressed & (Button.hold | Button.hardDrop)).toBe(expected);
});

test.each(SEEDS)('it digs out the highest mode B field of seed %s', (seed) => {
  expect(endingOf(played(4, { mode: 'B', level: 9, height: 5, seed }, 99).game)).toBe('cleared');
});

test('it clears more attack rows than the field could hold', () => {
  const { game, attacks } = played(4, { level: 9 }, 80, (_, __, play) => {
    if (play.game.frame % 600 === 0) receiveAttack(play, 2);
  });
  expect([endingOf(game), 2 * attacks.length > 20]).toEqual([null, true]);
});

test.each([
  [18, 4],
  [29, 0],
])('at level %i, an I for a high well at the left wall clears %i lines', (level, lines) => {
  const field = parseField(PRESETS.nes, Array(8).fill('.#########').join('/'));
  const game = createGame(setupWith({ level }), { field, dealer: listedDealer([...'IOO']) });
  const bot = createBot(4);
  game.grace = 0;
  while (!(step(game, bot.buttons(game)) & GameEvent.count));
  expect(game.lines).toBe(lines);
});

test.each([
  [1, 29],
  [2, 18],
  [4, 18],
  [5, 18],
])('no two variants of strength %i play the same game from level %i', (strength, level) => {
  const games = Array.from({ length: 32 }, (_, index) => {
    const play = startPlay(setupWith({ level }));
    const bot = createBot(strength, index + 1);
    while (!endingOf(play.game) && play.game.frame < 5000) advance(play, bot.buttons(play.game));
    return play;
  });
  expect(new Set(games.map((play) => recordingOf(play).inputs)).size).toBe(32);
  if (strength > 1) expect(new Set(games.map(({ game }) => `${game.field} ${game.score}`)).size).toBe(32);
});

test.each(['ntsc', 'pal'])('under DAS only in %s, the strongest makes no illegal tap, and plays on', (region) => {
  let waits = 0;
  const { game } = played(
    4,
    { region, level: 12, rules: { ...PRESETS.nes, dasOnly: true } },
    40,
    (_buttons, _events, play) => {
      waits += play.game.wait;
    },
  );
  expect([waits, endingOf(game)]).toEqual([0, null]);
});
