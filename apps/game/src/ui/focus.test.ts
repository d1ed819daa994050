import { expect, test } from 'vitest';
import { neighbour, type Way } from './focus';

const box = (left: number, top: number, width = 20) => ({ left, top, right: left + width, bottom: top + 10 });
/** A row, a grid of two by three, a row in a second column, and two buttons. */
const MENU = [
  box(0, 0, 60),
  ...[10, 20].flatMap((top) => [0, 20, 40].map((left) => box(left, top))),
  box(100, 0, 60),
  box(50, 50),
  box(80, 50),
];

function walk(from: number, ...ways: Way[]) {
  let at = from;
  return ways.map((way) => {
    at = neighbour(MENU, at, way);
    return at;
  });
}

test('down goes through one column, then the next, and wraps', () => {
  expect(walk(0, 'down', 'down', 'down', 'down', 'down')).toEqual([1, 4, 7, 9, 0]);
});

test('a grid keeps its column going up, and its row going sideways', () => {
  expect(walk(5, 'up', 'right', 'right', 'left')).toEqual([2, 3, 1, 3]);
});

test('between two grids that stand side by side the way is sideways, and up and down leave both', () => {
  const grid = (left: number) => [10, 20].flatMap((top) => [box(left, top), box(left + 20, top)]);
  const boxes = [box(0, 0, 100), ...grid(0), ...grid(60), box(0, 40, 100)];
  const moves = [
    [2, 'right'],
    [7, 'left'],
    [6, 'right'],
    [3, 'down'],
    [5, 'up'],
    [5, 'down'],
  ] as const;
  expect(moves.map(([from, way]) => neighbour(boxes, from, way))).toEqual([5, 4, 1, 9, 0, 7]);
});

test('down visits each of two choices that stand side by side', () => {
  const boxes = [{ ...box(0, 0), turns: true }, { ...box(40, 0), turns: true }, box(0, 10)];
  expect([0, 1, 2].map((from) => neighbour(boxes, from, 'down'))).toEqual([1, 2, 0]);
});
