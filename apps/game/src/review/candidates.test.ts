import { createGame, dropped, fieldWith } from '@longbar/engine';
import { expect, test } from 'vitest';
import { SETUP } from '../app/services.fixture';
import { aftermathOf, candidatesOf } from './candidates';

const { rules } = SETUP;
const gameOn = (...rows) => ({ ...createGame(SETUP), field: fieldWith(rules, rows) });
const square = (field, x) => dropped(rules, field, { shape: 'O', turn: 0, x, y: 0 });

test('the next piece is drawn around the rows that the placement clears', () => {
  const game = gameOn('TTTTTTTT..', '.TTTTTTT..');
  const after = fieldWith(rules, ['.TTTTTTTOO']);
  expect(aftermathOf(game, { piece: square(game.field, 9), next: square(after, 9) })).toEqual({
    fullRows: [18],
    nextCells: expect.toSatisfy(
      (cells) =>
        cells
          .map(({ y }) => y)
          .sort()
          .join() === '16,16,17,17',
    ),
  });
});

test('the placement that was played shows once, ranked if it is among the best', () => {
  const game = gameOn();
  const [a, b, c, d] = [1, 3, 5, 7].map((x) => ({ piece: square(game.field, x), value: 0, next: null }));
  const shown = (made, grade) =>
    candidatesOf(game, { made, best: [a, b, c], grade }).map(({ rank, isPlayed, isPoor }) => [rank, isPlayed, isPoor]);
  expect(shown({ ...b }, 'good')).toEqual([
    [0, false, false],
    [1, true, false],
    [2, false, false],
  ]);
  expect(shown(d, 'blunder').slice(3)).toEqual([[null, true, true]]);
});
