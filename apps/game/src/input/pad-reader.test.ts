import { expect, test } from 'vitest';
import { PadReader } from './pad-reader';

function readings(...axes: number[]) {
  const reader = new PadReader();
  return axes.map((value) => reader.read({ buttons: [], axes: [value] }).join(' '));
}

test('any button is named by its number', () => {
  const buttons = [false, true, false, true].map((pressed) => ({ pressed }));
  expect(new PadReader().read({ buttons, axes: [] })).toEqual(['b1', 'b3']);
});

test('an axis gives either sign, and nothing near its centre', () => {
  expect(readings(0.004, -1, 0.3, 1)).toEqual(['', 'a0-', '', 'a0+']);
});

test.each([3.28571, 1.28571])('a hat that rests at %f gives nothing there, and its eight directions', (rest) => {
  const directions = Array.from({ length: 8 }, (_, index) => Number((-1 + (2 * index) / 7).toFixed(5)));
  expect(readings(rest, ...directions).map((names) => names.replaceAll('hat-', ''))).toEqual([
    '',
    'up',
    'up right',
    'right',
    'right down',
    'down',
    'down left',
    'left',
    'left up',
  ]);
});

test('a trigger gives nothing at rest, also after it has been pulled', () => {
  expect(readings(-1, -0.6, 0, 1, 0, -1, -1)).toEqual(['', '', '', 'a0+', '', '', '']);
});

test('a d-pad that was held as the pad woke is no trigger', () => {
  expect(readings(-1, ...Array(30).fill(0), -1).at(-1)).toBe('a0-');
});

test('an axis that trembles around its threshold is one press, on the way in and on the way out', () => {
  expect(readings(0, -0.52, -0.48, -0.52, -0.48, -0.52, -1).slice(1)).toEqual(Array(6).fill('a0-'));
  expect(readings(0, -1, -0.32, -0.28, -0.32, -0.28, -0.32).slice(3)).toEqual(Array(4).fill(''));
});

test('a trigger that trembles where the browser calls it pressed is one press', () => {
  const reader = new PadReader();
  const read = (value: number) => reader.read({ buttons: [{ pressed: value > 0.12, value }], axes: [] }).join();
  expect([0.11, 0.13, 0.11, 0.13, 0].map(read)).toEqual(['', 'b0', 'b0', 'b0', '']);
});
