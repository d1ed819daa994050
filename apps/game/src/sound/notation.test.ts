import { expect, test } from 'vitest';
import { parseSteps, parseTune } from './notation';
import { TUNES } from './tunes';

const PART = { lead: 'C5 - | E5 .', harmony: 'E4 G4 \n G4 .', bass: 'C3 - | - -', drums: 'k s' };
const parse = (part) => parseTune({ ...TUNES[1], beatsPerBar: 2, stepsPerBeat: 1, parts: [{ ...PART, ...part }] });

test('a step is a note, a hold or a rest', () => {
  const steps = parseSteps('A4 - . C4 C#4 Db4 B3 E4 F4', TUNES[1].instruments.lead);
  expect(steps.map((step) => step.pitch ?? step)).toEqual([69, 'hold', 'rest', 60, 61, 61, 59, 64, 65]);
});

test('the drums repeat to the end of the part', () => {
  expect(parse({}).tracks[3]).toEqual(parse({ drums: 'k s | k s' }).tracks[3]);
});

test.each([
  [{ lead: 'C5 - | E5' }, 'The bar "E5" does not have 2 steps'],
  [{ bass: 'C3 -' }, 'The bass has 1 bars, the lead 2'],
  [{ harmony: 'H4 - | G4 .' }, '"H4" is not a note'],
  [{ drums: 'k x' }, '"x" is not one of the drums k, s, h'],
  [{ drums: 'k s | k s | k s' }, '3 bars of drums do not fill 2'],
])('a slip in %o is named', (part, message) => {
  expect(() => parse(part)).toThrow(message);
});
