import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { longbar } from '../longbar.fixture';
import { dropEntries } from './entries';
import { IndexedStack } from './indexed-stack';
import { PICTURES } from './moves';
import { ScannedStack } from './scanned-stack';

function played(line, stack = new ScannedStack()) {
  dropEntries(stack, line);
  return stack;
}

/** The puzzle as it is stated, cell by cell, with the floor first. */
function plainly(entries) {
  let rows = [];
  for (const [shape, column] of entries) {
    const lines = PICTURES[shape].split('/').reverse();
    const cells = lines.flatMap((line, y) => [...line].flatMap((cell, x) => (cell === '#' ? [[+column + x, y]] : [])));
    let rest = rows.length;
    while (rest > 0 && !cells.some(([x, y]) => rows[rest - 1 + y]?.includes(x))) rest -= 1;
    for (const [x, y] of cells) rows[rest + y] = [...(rows[rest + y] ?? []), x];
    rows = rows.filter((row) => row.length < 10);
  }
  return rows.map((row) => row.reduce((mask, x) => mask + 2 ** x, 0));
}

const ENTRIES = Object.entries(PICTURES).flatMap(([shape, picture]) =>
  Array.from({ length: 11 - picture.split('/')[0].length }, (_, column) => shape + column),
);

describe.each(Object.entries({ ScannedStack, IndexedStack }))('%s', (_, Stack) => {
  test.each([
    ['L8', 3, 'a piece rests on the floor'],
    ['S0,S2', 4, 'it rests on the first block that it meets'],
    ['I3,T1', 2, 'an overhang can hold it up'],
    ['I6,I2,Q0', 1, 'a full row goes'],
    ['I6,I6,I2,I2,Q0', 0, 'two go at once'],
    ['I0,I2,Q4,Q0,I6,I6', 3, 'blocks do not fall into holes'],
    ['I0,I2,Q0,I6,I6,Q4', 1, 'a hole that a clear has opened can be filled'],
  ])('%s gives %i: %s', (line, height) => {
    expect(played(line, new Stack()).height).toBe(height);
  });

  test('any game ends on the field that the plain statement gives', () => {
    // Pieces that tile the width bring many clears, at every depth.
    const anyEntry = fc.oneof(
      { arbitrary: fc.constantFrom(...ENTRIES), weight: 1 },
      { arbitrary: fc.constantFrom('I0', 'I4', 'I2', 'I6', 'Q0', 'Q2', 'Q4', 'Q6', 'Q8', 'Q8'), weight: 6 },
    );
    fc.assert(
      fc.property(fc.array(anyEntry, { maxLength: 80, size: 'max' }), (entries) => {
        const stack = played(entries.join(), new Stack());
        const rows = plainly(entries);
        expect([stack.height, stack.rowsFromFloor()]).toEqual([rows.length, rows]);
      }),
      { numRuns: 1000 },
    );
  });

  test('there is no height limit', () => {
    expect(played('L0,'.repeat(5000), new Stack()).height).toBe(15_000);
  });
});

test.each(['i0,i4,o8', 'I0; I4; Q8;', 'I0 I4\tQ8', 'I 0 , I 4 , Q 8', '"I0","I4","Q8",,', 'I00,I04,Q08'])(
  '%s reads as I0,I4,Q8',
  (line) => {
    expect(played(line).rowsFromFloor()).toEqual([0b11_0000_0000]);
  },
);

test.each([
  ['Q0,T8', 'entry 2, "T8": the piece goes past the right wall; T fits in columns 0 to 7'],
  ['Q10', 'entry 1, "Q10": the piece goes past the right wall'],
  ['Q0, Q2, X4', 'entry 3, "X4": unknown shape "X"'],
  ['0Q', 'unknown shape "0"'],
  ['Q,Q2', 'entry 1, "Q": the shape needs a column'],
  ['Q-1', 'needs a column'],
  ['Q1.5', 'needs a column'],
  ['Q0Q2', 'entry 1, "Q0Q2"'],
])('%s is refused: %s', (line, message) => {
  expect(() => played(line)).toThrow(message);
});

test('scanning gives up on long falls beside a tower, and not on the tower', () => {
  const tower = 'Q0,'.repeat(1000);
  expect([played(tower).gaveUp, played(tower + 'Q2,'.repeat(1000)).gaveUp]).toEqual([false, true]);
});

test('towers, clears deep under them, and a deep well that is covered and opened again all come out right', () => {
  const tower = 'Q0,'.repeat(200_000);
  const games = [
    tower + 'Q2,'.repeat(200_000),
    tower + 'Q2,Q4,Q6,Q8,'.repeat(199_999),
    'I0,I4,'.repeat(200_000) + 'I2,I6,Q0,I2,I6,Q8,I0,I4,I0,I4,'.repeat(20_000),
    ',,,',
    'I0',
  ];
  expect(longbar(['drop'], games.join('\n'))).toEqual({ status: 0, stdout: '400000\n2\n200000\n1\n', stderr: '' });
});

test('--show draws each field under its height', () => {
  expect(longbar(['drop', '--show'], 'J0,T2\nI6,I6,I2,I2,Q0\n').stdout).toBe(
    '3\n.#........\n.####.....\n##.#......\n\n0\n\n',
  );
});
