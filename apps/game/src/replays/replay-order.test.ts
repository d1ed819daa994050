import { expect, test } from 'vitest';
import { SETUP } from '../app/services.fixture';
import { arranged, FIRST_PLACE } from './replay-order';

const entry = (id, day, level, scores, rest = {}) => ({
  id,
  date: `2026-05-0${day}T19:30:00.000Z`,
  setup: { ...SETUP, level },
  players: scores.map((score) => ({ name: 'Noor', score })),
  kept: false,
  ...rest,
});
const REPLAYS = [
  entry('a', 2, 9, [900], { kind: 'practice' }),
  entry('b', 3, 0, [5, 10_000]),
  entry('c', 1, 18, [2000], { kept: true }),
  entry('d', 4, 9, [40], { kind: 'solo' }),
];

test.each([
  [{}, 'dbac'],
  [{ order: 'oldest' }, 'cabd'],
  [{ order: 'score' }, 'bcad'],
  [{ order: 'level' }, 'cdab'],
  [{ filter: 'solo' }, 'dc'],
  [{ filter: 'match' }, 'b'],
  [{ filter: 'practice' }, 'a'],
  [{ filter: 'kept' }, 'c'],
])('arranged by %o, the list reads %s', (place, ids) => {
  expect(arranged(REPLAYS, { ...FIRST_PLACE, ...place }).map(({ id }) => id)).toEqual([...ids]);
});
