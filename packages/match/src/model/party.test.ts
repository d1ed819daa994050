import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupSchema } from './game-schemas';
import { DEFAULT_OPTIONS, DEFAULT_PLAN, setupFor } from './options';
import { parAfter, parSchema, partyHandicap } from './party';

const OPTIONS = { ...DEFAULT_OPTIONS, plan: { ...DEFAULT_PLAN, format: 'party' } };
const anyPar = fc.option(fc.integer({ min: 40, max: 30_000 }));
const setupAt = (par, company) => setupFor(OPTIONS, '114104', undefined, partyHandicap(par, company));

test('the best par gets its points as they are, and a lower one never gets less help', () => {
  const property = fc.property(fc.array(fc.integer({ min: 40, max: 30_000 }), { minLength: 2 }), (pars) => {
    const handicaps = pars.toSorted((a, b) => b - a).map((par) => partyHandicap(par, pars));
    expect(handicaps[0].factor).toBe(1);
    for (const [index, { level, factor }] of handicaps.slice(1).entries()) {
      expect(level).toBeLessThanOrEqual(handicaps[index].level);
      expect(factor).toBeGreaterThanOrEqual(handicaps[index].factor);
    }
  });
  fc.assert(property);
});

test('any round gives a setup and a par that the room can send and save', () => {
  const property = fc.property(anyPar, anyPar, fc.nat(9_999_999), fc.boolean(), (par, other, score, won) => {
    const setup = setupSchema.parse(setupAt(par, [other]));
    expect(parSchema.safeParse(parAfter(par, setup, { score, frame: setup.limit }, won)).success).toBe(true);
  });
  fc.assert(property);
});

test('a par leaves out the factor, and a round that is given up early leaves it alone', () => {
  const setup = setupAt(500, [2000]);
  const usual = { score: 4 * 500 * 1.5, frame: setup.limit };
  expect([setup.party.factor, parAfter(500, setup, usual, false)]).toEqual([4, 500]);
  expect(parAfter(500, setup, usual, true)).toBeGreaterThan(500);
  expect(parAfter(500, setup, { score: 0, frame: 600 }, false)).toBe(500);
});
