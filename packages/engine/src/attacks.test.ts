import { expect, test } from 'vitest';
import { press, staged, waitFor, waitForSpawn, wellRows } from './game.fixture';
import { formatField, GameEvent } from './index';

test.each([
  [1, 0],
  [2, 1],
  [3, 2],
  [4, 4],
])('clearing %i lines sends %i rows', (lines, rows) => {
  const game = staged({ pieces: 'I', field: wellRows(lines) });
  press(game, '1A 80D');
  expect([game.lines, game.sent]).toEqual([lines, rows]);
});

test('attack rows wait, and rise together on the frame of the next spawn', () => {
  const game = staged({ pieces: 'O', seed: '000203' });
  game.pending = 2;
  waitFor(game, GameEvent.count);
  expect(formatField(game.field)).toBe('....##..../....##....');
  expect(press(game, '5.', GameEvent.attackRows)).toEqual([game.frame]);
  expect([formatField(game.field), game.pending]).toEqual([`....##..../....##..../${wellRows(2)}`, 0]);
});

test('the seed fixes the hole for the whole game', () => {
  const game = staged({ pieces: 'O', seed: '000208' });
  for (const rows of [1, 2]) {
    game.pending = rows;
    waitForSpawn(game);
  }
  expect(game.field.slice(-3)).toEqual(Array(3).fill('.#########'));
});

test.each([20, 1000])('%i attack rows push every block out of the top', (rows) => {
  const game = staged({ pieces: 'O', seed: '000203' });
  game.pending = rows;
  waitForSpawn(game);
  expect(formatField(game.field)).toBe(wellRows(20));
});
