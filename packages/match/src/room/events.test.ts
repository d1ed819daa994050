import fc from 'fast-check';
import { test } from 'vitest';
import { FORMATS } from '../model/options';
import { survivesAnything } from './events.fixture';

test.each(FORMATS)('%s of up to 9 comes to a right end, whatever happens', (format) => {
  fc.assert(survivesAnything(format, fc.integer({ min: 2, max: 9 })), { numRuns: 18, endOnFailure: true });
});
