import fc from 'fast-check';
import {
  CAP_EFFECTS,
  cellsOf,
  createGame,
  GameEvent,
  listedDealer,
  MODES,
  PRESETS,
  parseField,
  parseRuns,
  pieceOf,
  RANGES,
  REGIONS,
  RULE_CHOICES,
  seedAt,
  step,
} from './index';

export function setupWith(changes = {}) {
  return { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 0, height: 0, seed: 'A08809', ...changes };
}

/** A game that deals `pieces` again and again. */
export function staged({ pieces = 'TJZOSLI', field = '-', held = 0, counterPhase = 0, ...changes } = {}) {
  const setup = setupWith(changes);
  const dealer = listedDealer([...pieces.repeat(200)]);
  return createGame(setup, { dealer, field: parseField(setup.rules, field), held, counterPhase });
}

/** Plays runs such as `3L 1.`, and gives the frames on which `event` happened. */
export function press(game, inputs, event = 0) {
  const frames = [];
  for (const run of parseRuns(inputs)) {
    for (let i = 0; i < run.frames; i++) if (step(game, run.buttons) & event) frames.push(game.frame);
  }
  return frames;
}

/** Holds no button until `event` happens, and gives its frame. */
export function waitFor(game, event) {
  for (let i = 0; i < 5000; i++) if (step(game, 0) & event) return game.frame;
  throw new Error('the event never came');
}

export function waitForSpawn(game) {
  return waitFor(game, GameEvent.spawn);
}

export function cells(game) {
  return cellsOf(game.setup.rules, pieceOf(game))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** Rows that an I clears if it is turned upright and dropped where it spawns. */
export function wellRows(count) {
  return Array(count).fill('#####.####').join('/');
}

const anyRules = fc.record({
  width: fc.integer(RANGES.width),
  height: fc.integer(RANGES.height),
  goal: fc.integer({ min: 1, max: 30 }),
  topSpeedLevel: fc.integer(RANGES.topSpeedLevel),
  ghost: fc.boolean(),
  hold: fc.boolean(),
  hardDrop: fc.boolean(),
  dasOnly: fc.boolean(),
  cap: fc.option(fc.record({ level: fc.nat(39), effect: fc.constantFrom(...CAP_EFFECTS) }), {
    nil: undefined,
    freq: 2,
  }),
  ...Object.fromEntries(Object.entries(RULE_CHOICES).map(([rule, names]) => [rule, fc.constantFrom(...names)])),
});

export const anySetup = fc.record({
  rules: anyRules,
  region: fc.constantFrom(...REGIONS),
  mode: fc.constantFrom(...MODES),
  level: fc.integer(RANGES.startLevel),
  height: fc.integer(RANGES.startHeight),
  seed: fc.nat(999_999).map((millionths) => seedAt(millionths / 1e6)),
});

/** The buttons of each frame. */
export const anyButtons = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 25 }), fc.oneof(fc.nat(127), fc.constantFrom(0, 1, 2, 4))), {
    minLength: 50,
    maxLength: 200,
  })
  .map((runs) => runs.flatMap(([frames, buttons]) => Array(frames).fill(buttons)));
