import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesTo, withChange } from './event-changes';

const list = fc.array(fc.nat(3), { maxLength: 8 });
const event = fc.record({ id: fc.nat(), entrants: list, duels: list, races: list, attempts: list });

test('the changes lead from any event to any other, and from none on a new link', () => {
  const property = fc.property(event, event, (before, after) => {
    expect(changesTo(after, before).reduce(withChange, before)).toEqual(after);
    expect(changesTo(after, undefined).reduce(withChange, before)).toEqual(after);
  });
  fc.assert(property, { numRuns: 500 });
});
