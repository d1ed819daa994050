import { CELLS, EMPTY, FRAMES_PER_WIPE_STEP, SHAPES, TIMINGS, WIPE_STEPS } from '@longbar/engine';
import { expect, test } from 'vitest';
import { flashOf, isWiped } from './effects';
import { BLACK, blockStyleOf, contrast, PATTERNS, patternColour, WHITE } from './palette';

const STYLES = (['by-level', 'by-piece'] as const).flatMap((colours) =>
  Array.from({ length: 10 }, (_, level) =>
    [...CELLS.replace(EMPTY, '')].map((cell) => blockStyleOf(cell, colours, level)),
  ).flat(),
);
const wipe = (width: number, step: number) =>
  Array.from({ length: width }, (_, x) => (isWiped(width, step, x) ? '.' : '#')).join('');

test('rows wipe from the centre outward, a pair of columns a step', () => {
  expect([0, 1, 2, 4, 5].map((step) => wipe(10, step))).toEqual([
    '##########',
    '####..####',
    '###....###',
    '#........#',
    '..........',
  ]);
});

test.each([6, 7, 13, 16])('a row of %i is wiped evenly, and whole on the last step', (width) => {
  expect(wipe(width, 3)).toMatch(/^(#+)\.+\1$/);
  expect(wipe(width, WIPE_STEPS)).toBe('.'.repeat(width));
});

test('four lines flash once, which cannot come three times a second', () => {
  const brightness = Array.from({ length: WIPE_STEPS + 1 }, (_, step) => flashOf(4, step));
  expect(brightness.filter((now, step) => now > (brightness[step - 1] ?? 0))).toHaveLength(1);
  expect((WIPE_STEPS * FRAMES_PER_WIPE_STEP + 5) / TIMINGS.ntsc.framesPerSecond).toBeGreaterThan(1 / 3);
  expect(flashOf(3, 1)).toBe(0);
});

test('colours repeat every ten levels', () => {
  expect(blockStyleOf('Z', 'by-level', 18)).toEqual({ colour: '#f83800', hollow: false });
  expect(blockStyleOf('T', 'by-level', 0)).toEqual({ colour: '#0058f8', hollow: true });
});

test('every block stands out from the well, and its pattern from the block', () => {
  for (const style of STYLES) {
    // The console's darkest red, on level 7, has 2.7.
    expect(contrast(style.colour, BLACK)).toBeGreaterThan(2.5);
    expect(contrast(patternColour(style), style.hollow ? WHITE : style.colour)).toBeGreaterThan(4.5);
  }
});

test('each piece has a pattern of its own', () => {
  expect(new Set(SHAPES.map((shape) => PATTERNS[shape]?.join() ?? '')).size).toBe(SHAPES.length);
});
