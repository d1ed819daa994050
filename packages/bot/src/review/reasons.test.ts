import { createGame, PRESETS, parseField } from '@longbar/engine';
import { expect, test } from 'vitest';
import { setupWith } from '../../../engine/src/game.fixture';
import { tempoOf } from '../evaluate/situation';
import { reasonFor } from './reasons';

/** A placement is a turn, a column and a row. */
function reason(rows, shape, made, best, forRisk = false) {
  const start = { field: parseField(PRESETS.nes, rows), pieces: `${shape}O` };
  const plan = ([turn, x, y]) => ({ piece: { shape, turn, x, y }, next: null });
  const situation = { tempo: tempoOf({ tapGap: 6, reaction: 0 }, 3), change: null, stake: 50_000 };
  return reasonFor(createGame(setupWith({ start })), { made: plan(made), best: plan(best), forRisk, situation });
}

const [BURN, STACK] = [
  [0, 8, 18],
  [0, 2, 17],
];

test('a clear on a clean stack is a needless burn, and one that digs towards a hole is not', () => {
  expect(reason('######....', 'I', [0, 8, 19], [0, 2, 18])).toBe('needless-burn');
  expect(reason('######..../##.#######', 'I', BURN, STACK)).not.toBe('needless-burn');
});

test('stacking where a clear was safer is a missed burn', () => {
  expect(reason('######....', 'I', [0, 2, 18], [0, 8, 19], true)).toBe('missed-burn');
});

test('blocks over a hole are named', () => {
  expect(reason('####....../##.######.', 'O', [0, 2, 16], [0, 5, 17])).toBe('covered-hole');
});

test('a stack is called too high only if the better one is no taller, at the left wall too', () => {
  const over = (top) => [...top, ...Array(10).fill('#########.')].join('/');
  // The bar stands in the middle, and in the better placement at the wall.
  expect(reason(over(['.########.']), 'I', [1, 4, 7], [1, 0, 8], true)).toBe('too-high');
  expect(reason(over(['#.........', '#.........', '#########.']), 'I', [1, 4, 7], [1, 0, 5], true)).not.toBe(
    'too-high',
  );
});
