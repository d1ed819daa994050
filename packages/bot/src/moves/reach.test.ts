import {
  Button,
  copyGame,
  createGame,
  fieldWith,
  fits,
  GameEvent,
  listedDealer,
  PRESETS,
  parseField,
  SHAPES,
  step,
} from '@longbar/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupWith } from '../../../engine/src/game.fixture';
import { Board, formsOf } from './board';
import { autoShifting, tapping } from './hands';
import { Reach } from './reach';

const RULES = PRESETS.nes;
const SIDEWAYS = Button.left | Button.right;
const CHORDS = [0, Button.left, Button.right].flatMap((way) =>
  [0, Button.clockwise, Button.counterClockwise].map((turn) => way | turn),
);

/** Sparse at the top and dense below, with many overhangs. */
const anyField = fc
  .array(fc.array(fc.nat(9), { minLength: 10, maxLength: 10 }), { maxLength: 20, size: 'max' })
  .map((rows) => rows.map((row, y) => row.map((luck, x) => (luck < 1 + y / 3 && x !== y % 10 ? '#' : '.')).join('')))
  .map((rows) => fieldWith(RULES, rows));

const anyCase = fc.record({
  field: anyField,
  shape: fc.constantFrom(...SHAPES),
  level: fc.constantFrom(15, 18, 19, 29),
  region: fc.constantFrom('ntsc', 'pal'),
  gap: fc.integer({ min: 2, max: 9 }),
  reaction: fc.nat(6),
  charge: fc.option(fc.nat(12)),
});

function gameOf({ field, shape, level, region, charge }, held = 0) {
  const game = createGame(setupWith({ level, region }), { field, held, dealer: listedDealer([shape, 'O']) });
  return Object.assign(game, { grace: 0, charge: charge ?? 0 });
}

const nameOf = ({ turn, x, y }) => `${turn} ${x},${y}`;

/** Every landing that the engine gives when each button is tried on each frame. With a `charge`, a direction may be held. */
function landingsInEngine(terms) {
  const holds = terms.charge !== null;
  const landings = new Set();
  let now = (holds ? [0, Button.left, Button.right] : [0]).map((held) => [
    gameOf(terms, held),
    holds ? 0 : terms.reaction,
  ]);
  while (now.length > 0) {
    const next = new Map();
    for (const [before, wait] of now) {
      for (const chord of CHORDS) {
        const kept = chord & before.held;
        if (kept & ~(holds ? SIDEWAYS : 0) || (chord !== kept && wait > 0)) continue;
        const game = copyGame(before);
        const { phase } = game;
        const left = chord === kept ? Math.max(0, wait - 1) : terms.gap - 1;
        if (!(step(game, chord) & GameEvent.land))
          next.set([nameOf(phase.piece), chord, chord & SIDEWAYS && game.charge, left].join(), [game, left]);
        else if (fits(RULES, terms.field, phase.piece)) landings.add(nameOf(phase.piece));
      }
    }
    now = [...next.values()];
  }
  return [...landings].sort();
}

function search(terms) {
  const { timing, gravity, field } = gameOf(terms);
  const hands =
    terms.charge === null ? tapping(terms.gap, terms.reaction) : autoShifting(terms.gap, timing)(terms.charge);
  const [board, reach] = [new Board(RULES), new Reach(RULES.height)];
  board.read(field);
  return {
    reach,
    board,
    placements: reach.placements(board, formsOf(RULES)[terms.shape], { firstFall: gravity, gravity }, hands),
  };
}

test('it finds just the placements that the engine allows, for taps and for auto-shift', () => {
  const property = fc.property(anyCase, (terms) => {
    expect(search(terms).placements.map(nameOf).sort()).toEqual(landingsInEngine(terms));
  });
  fc.assert(property, { numRuns: 40 });
}, 60_000);

test('the quick search for taps finds what the full one does', () => {
  const property = fc.property(anyCase, (anyTerms) => {
    const terms = { ...anyTerms, charge: null };
    const { reach, board, placements } = search(terms);
    const rhythm = { tapGap: terms.gap, reaction: terms.reaction };
    expect(reach.tapped(board, formsOf(RULES)[terms.shape], gameOf(terms).gravity, rhythm)).toEqual(placements);
  });
  fc.assert(property, { numRuns: 300 });
});

test('the inputs for each placement put the piece there, with no two presses too close', () => {
  let checked = 0;
  const property = fc.property(anyCase, (terms) => {
    const { reach, placements } = search(terms);
    for (const placement of placements.filter((_, index) => terms.charge === null || index % 5 === 0)) {
      const { held, frames } = reach.inputsFor(placement);
      const game = gameOf(terms, held);
      const { phase } = game;
      const presses = frames.flatMap((buttons, frame) => (buttons & ~(frames[frame - 1] ?? held) ? frame : []));
      const events = frames.map((buttons) => step(game, buttons));
      expect([nameOf(phase.piece), events.at(-1) & GameEvent.land]).toEqual([nameOf(placement), GameEvent.land]);
      expect(presses.filter((frame, index) => frame - presses[index - 1] < terms.gap)).toEqual([]);
      expect(game.charge).toBeGreaterThanOrEqual(reach.chargeAfter(placement));
      checked += 1;
    }
  });
  fc.assert(property, { numRuns: 60 });
  expect(checked).toBeGreaterThan(300);
}, 60_000);

test.each([
  ['a tuck', 'O', '###......./........../..........', '0 3,18'],
  ['a spin', 'T', '####..####/###...####/####.#####', '0 4,18'],
])('it finds %s', (_, shape, rows, placement) => {
  const terms = { field: parseField(RULES, rows), shape, level: 18, region: 'ntsc', gap: 3, reaction: 0, charge: null };
  expect(search(terms).placements.map(nameOf)).toContain(placement);
});
