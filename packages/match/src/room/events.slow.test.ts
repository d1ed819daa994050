import fc from 'fast-check';
import { test } from 'vitest';
import { FORMATS } from '../model/options';
import { survivesAnything } from './events.fixture';

test.each(FORMATS)(
  '%s of up to 32 comes to a right end, whatever happens',
  (format) => {
    const largest = [
      32,
      { seeding: 'qualifier', races: 3, pairs: 16 },
      2,
      [
        ['play', 1],
        ['leave', 5],
        ['draw', 0],
        ['crash', 0],
        ['correct', 1],
      ],
    ];
    const property = survivesAnything(format, fc.integer({ min: 10, max: 32 }));
    fc.assert(property, { numRuns: 3, endOnFailure: true, examples: [largest] });
  },
  240_000,
);
