import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyButtons, anySetup } from './game.fixture';
import {
  Button,
  cellsOf,
  createGame,
  fieldWith,
  foreseePiece,
  GameEvent,
  isFull,
  PRESETS,
  spawned,
  step,
} from './index';

function blocksIn(field) {
  return field.join('').replaceAll('.', '').length;
}

/** Random buttons seldom fill a row, so the game starts on rows that lack only the middle columns. */
function primedGame(setup) {
  const { width, height } = setup.rules;
  const { x } = spawned(setup.rules, 'O');
  const row = Array.from({ length: width }, (_, column) => (column === x || column === x - 1 ? '.' : '#')).join('');
  return createGame(setup, { field: fieldWith(setup.rules, Array(Math.floor(height / 2)).fill(row)) });
}

const anyGame = fc.tuple(anySetup, fc.boolean()).map(
  ([setup, primed]) =>
    () =>
      (primed ? primedGame : createGame)(setup),
);

test('blocks are conserved: those that landed are on the field, or went with a line', () => {
  let lines = 0;
  fc.assert(
    fc.property(anyGame, anyButtons, (start, frames) => {
      const game = start();
      const { rules } = game.setup;
      let blocks = blocksIn(game.field);
      for (const buttons of frames) {
        const { phase } = game;
        const events = step(game, buttons);
        if (events & GameEvent.land && game.phase.kind === 'settling') {
          blocks += cellsOf(rules, phase.piece).filter(({ y }) => y >= 0).length;
        }
        if (events) expect(blocksIn(game.field) + game.lines * rules.width).toBe(blocks);
      }
      lines += game.lines;
    }),
    { numRuns: 300 },
  );
  expect(lines).toBeGreaterThan(10);
});

test('when a piece spawns, no row is full and the field has its size', () => {
  fc.assert(
    fc.property(anyGame, anyButtons, fc.nat(2), (start, frames, attack) => {
      const game = start();
      const { width, height } = game.setup.rules;
      game.pending = attack;
      for (const buttons of frames) {
        if (!(step(game, buttons) & GameEvent.spawn)) continue;
        expect(game.field.filter(isFull)).toEqual([]);
        expect(game.field.map((row) => row.length)).toEqual(Array(height).fill(width));
      }
    }),
    { numRuns: 300 },
  );
});

test('a state restored from JSON carries on identically', () => {
  fc.assert(
    fc.property(anyGame, anyButtons, fc.nat(600), (start, frames, cut) => {
      const game = start();
      for (const buttons of frames.slice(0, cut)) step(game, buttons);
      const restored = JSON.parse(JSON.stringify(game));
      const carryOn = (state) => frames.slice(cut).map((buttons) => step(state, buttons));
      expect(carryOn(restored)).toEqual(carryOn(game));
      expect(restored).toEqual(game);
    }),
    { numRuns: 300 },
  );
});

test('foreseeing a frame changes nothing, and puts the piece where that frame will', () => {
  let foreseen = 0;
  fc.assert(
    fc.property(anyGame, anyButtons, (start, frames) => {
      const [game, unwatched] = [start(), start()];
      for (const buttons of frames) {
        const piece = foreseePiece(game, buttons);
        const fallsLater = game.gravity > 1 && !game.doubled && game.phase.fall + 1 >= game.gravity;
        step(game, buttons);
        step(unwatched, buttons);
        if (!piece || (fallsLater && game.phase.kind !== 'falling')) continue;
        foreseen += 1;
        expect(game.phase).toMatchObject({ kind: 'falling', piece: { ...piece, y: expect.any(Number) } });
        expect(fallsLater ? [0, 1] : [0]).toContain(game.phase.piece.y - piece.y);
      }
      expect(game).toEqual(unwatched);
    }),
    { numRuns: 30 },
  );
  expect(foreseen).toBeGreaterThan(100);
});

test.each([
  [19, [0, 0]],
  [29, [1, 1]],
])('at level %i, a foreseen piece is so many rows lower on two frames in a row', (level, rows) => {
  const game = createGame({ rules: PRESETS.nes, region: 'ntsc', mode: 'A', level, height: 0, seed: '10BA12' });
  const fallen = [Button.down, 0].map((buttons) => {
    step(game, buttons);
    return foreseePiece(game, 0).y - game.phase.piece.y;
  });
  expect(fallen).toEqual(rows);
});
