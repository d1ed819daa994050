import { expect, test } from 'vitest';
import { cells, press, staged, waitFor, waitForSpawn, wellRows } from './game.fixture';
import { Button, endingOf, formatField, GameEvent, pieceOf } from './index';

test.each([
  ['ntsc', [1, 17, 23, 29]],
  ['pal', [1, 13, 17, 21]],
])('in %s a held direction shifts on frames %j', (region, frames) => {
  expect(press(staged({ region }), '40L', GameEvent.shift)).toEqual(frames);
});

test('a blocked shift fills the charge, and the next piece keeps it', () => {
  const game = staged({ level: 19 });
  press(game, '40L');
  const spawn = waitForSpawn(game);
  game.held = Button.left;
  expect(press(game, '1L', GameEvent.shift)).toEqual([spawn + 1]);
});

test('a button held from before the start is not a press', () => {
  expect(press(staged({ held: Button.left }), '16L', GameEvent.shift)).toEqual([16]);
});

test('right wins over left, clockwise over counter-clockwise, and down stops a shift', () => {
  const game = staged();
  press(game, '1LRAB 1. 1LD');
  expect(pieceOf(game)).toEqual({ shape: 'T', turn: 1, x: 6, y: 0 });
});

test('a rotation that does not fit is not kicked off the wall', () => {
  const game = staged({ pieces: 'I' });
  press(game, '1A 40R');
  expect(press(game, '1A', GameEvent.rotate)).toEqual([]);
  expect(cells(game)).toBe('9,-2 9,-1 9,0 9,1');
});

test.each([
  ['ntsc', 96],
  ['pal', 76],
])('in %s the first piece hangs for %i frames', (region, grace) => {
  const game = staged({ region, level: 29 });
  press(game, `${grace}.`);
  expect(pieceOf(game).y).toBe(0);
  press(game, '1.');
  expect(pieceOf(game).y).toBe(1);
});

test('down pushes a row every two frames, and must be pressed again for the next piece', () => {
  const game = staged();
  expect(press(game, '80D', GameEvent.land)).toEqual([39]);
  expect(pieceOf(game)).toMatchObject({ shape: 'J', y: 0 });
});

test.each([
  [0, 10],
  [2, 12],
  [6, 14],
  [10, 16],
  [14, 18],
  [17, 18],
])('on a stack %i high, the next piece spawns %i frames after the landing', (height, delay) => {
  const game = staged({ pieces: 'O', level: 29, field: Array(height).fill('....#.....').join('/') || '-' });
  const landing = waitFor(game, GameEvent.land);
  expect(waitForSpawn(game) - landing).toBe(delay);
});

test.each([0, 1, 2, 3])('a clear is counted in step with the frame counter, from phase %i', (counterPhase) => {
  const game = staged({ pieces: 'I', level: 29, field: wellRows(4), counterPhase });
  press(game, '1A');
  const counted = waitFor(game, GameEvent.count);
  expect((counted + counterPhase) % 4).toBe(0);
  expect(waitForSpawn(game)).toBe(counted + 5);
});

test('a piece that spawns on a block may be moved out, and tops out a frame after landing if it is not', () => {
  const field = Array(20).fill('....#.....').join('/');
  const [rescued, left] = [staged({ pieces: 'O', field }), staged({ pieces: 'O', field })];
  expect(press(rescued, '1R 45D', GameEvent.land | GameEvent.topOut)).toEqual([40]);
  expect(press(left, '10D', GameEvent.land | GameEvent.topOut)).toEqual([3, 4]);
  expect([endingOf(rescued), endingOf(left), left.score]).toEqual([null, 'topout', 0]);
});

test('cells that lock above row 0 vanish', () => {
  const below = Array(18).fill('.....#....').join('/');
  const game = staged({ pieces: 'I', field: below });
  press(game, '1A 3D');
  expect(formatField(game.field)).toBe(`.....#..../.....#..../${below}`);
});
