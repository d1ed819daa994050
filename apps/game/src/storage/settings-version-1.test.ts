import { DEFAULT_OPTIONS, DEFAULT_PLAN, NO_HANDICAP } from '@longbar/match';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryStorage, openStores } from '../app/services.fixture';
import { fromVersion1 } from './settings-version-1';

async function opened(fields) {
  const stores = await openStores(memoryStorage({ 'settings.json': JSON.stringify({ version: 1, ...fields }) }));
  expect(stores.notices.shown.get()).toEqual([]);
  return stores.settings.value;
}

const bySeat = [
  { level: 18, height: 4 },
  { level: 2, height: 0 },
];

test('the handicaps of the seats in Versus go to those who sat there, and a CPU gets no aids', async () => {
  const aided = { speed: 1, ghost: true, hold: true };
  const { handicaps } = await opened({
    ...{ secondName: 'Kai', opponent: 'cpu', others: ['pad'], versus: { ...DEFAULT_OPTIONS, handicap: bySeat } },
    handicaps: [{ speed: null, ghost: false, hold: false }, aided, { ...aided, speed: 5 }],
  });
  expect(handicaps).toEqual({
    own: { ...NO_HANDICAP, ...bySeat[0] },
    'named Kai': { ...aided, ...bySeat[1] },
    'cpu-2': { ...NO_HANDICAP, ...bySeat[1], speed: 1 },
    'guest-3': { ...NO_HANDICAP, ...aided, speed: 5 },
  });
});

test('a hosted event becomes the tournament, and a match keeps its game and the starts of both seats', async () => {
  const plan = { ...DEFAULT_PLAN, format: 'round-robin', title: 'Cup' };
  const { hosting, tournament, handicaps } = await opened({
    hosting: { ...DEFAULT_OPTIONS, firstTo: 4, plan, handicap: bySeat },
  });
  expect(tournament).toEqual({ ...DEFAULT_OPTIONS, firstTo: 4, plan });
  expect(hosting).toEqual({ ...tournament, plan: DEFAULT_PLAN });
  expect(handicaps).toEqual({ host: { ...NO_HANDICAP, ...bySeat[0] }, guest: { ...NO_HANDICAP, ...bySeat[1] } });
});

test('a file with any values keeps its other fields', () => {
  const fields = ['secondName', 'opponent', 'others', 'handicaps', 'hosting', 'versus'];
  const property = fc.property(fc.dictionary(fc.constantFrom(...fields), fc.jsonValue()), (stored) => {
    expect(fromVersion1({ ...stored, port: 7 }).port).toBe(7);
  });
  fc.assert(property);
});
