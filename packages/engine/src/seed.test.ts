import { expect, test } from 'vitest';
import reference from '../reference/seeds.json';
import { setupWith } from './game.fixture';
import { createGame, deal, formatField, hasBlock, nextSeed, PRESETS, seedAt, seededDealer, seedFault } from './index';

test.each(Object.entries(reference.pieces))('seed %s deals the pieces that it deals on the console', (seed, pieces) => {
  const dealer = seededDealer(seed);
  expect([...pieces].map(() => deal(dealer)).join('')).toBe(pieces);
});

test.each(reference.fields)('seed $seed at height $height gives the field that it gives on the console', (known) => {
  const game = createGame(setupWith({ mode: 'B', seed: known.seed, height: known.height }));
  expect(formatField(game.field)).toBe(known.field);
});

test('mode A starts empty at any height', () => {
  expect(formatField(createGame(setupWith({ height: 5 })).field)).toBe('-');
});

test.each([
  [10, 6],
  [22, 13],
  [40, 24],
])('on a field %i high, height 5 fills %i rows from wall to wall', (height, rows) => {
  const { field } = createGame(setupWith({ rules: { ...PRESETS.nes, width: 16, height }, mode: 'B', height: 5 }));
  expect(field.filter(hasBlock)).toHaveLength(rows);
  expect(field.some((row) => row[15] !== '.')).toBe(true);
});

test.each([
  ['a08809', null],
  ['000200', null],
  ['0001FF', 'short-cycle'],
  ['000042', 'short-cycle'],
  ['A0880', 'not-six-digits'],
  ['A0880G', 'not-six-digits'],
  ['A08809\n', 'not-six-digits'],
])('the fault of seed %j is %s', (seed, fault) => {
  expect(seedFault(seed)).toBe(fault);
});

test('random seeds span the usable ones', () => {
  expect([seedAt(0), seedAt(1 - 2 ** -53)]).toEqual(['000200', 'FFFFFF']);
});

test('a series never repeats a seed or meets an unusable one', () => {
  const seeds = ['FFFFFF'];
  while (seeds.length < 5000) seeds.push(nextSeed(seeds.at(-1)));
  expect(new Set(seeds).size).toBe(5000);
  expect(seeds.filter(seedFault)).toEqual([]);
});
