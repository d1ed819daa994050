import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, distinctName, nameSchema } from './names';

test.each([
  ['  Ann \t\n Lee ', 'Ann Lee'],
  ['A\u0000n\u001b\u009bn', 'Ann'],
  ['\u202eAnn\u200b', 'Ann'],
  ['<b>&"Ann"', '<b>&"Ann"'],
  ['さくら', 'さくら'],
  ['Zoe\u0308', 'Zoë'],
  [`x${'\u0316'.repeat(50)}`, 'x\u0316\u0316'],
  ['🙂'.repeat(20), '🙂'.repeat(12)],
  ['\ud83dAnn', 'Ann'],
  ['\u3164\u200d ', '?'],
])('the name %j is shown as %j', (typed, shown) => {
  expect(nameSchema.parse(typed)).toBe(shown);
});

test('a clean name is short and printable, and stays the same on every screen that cleans it again', () => {
  const awkward = fc.constantFrom(' ', '\u200b', '\u0301', '\u0316', 'e', '\n', '\u2028', '\ud83d');
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 30 }), fc.string({ unit: awkward, maxLength: 30 }));
  const property = fc.property(texts, (text) => {
    const name = cleanName(text);
    expect(name).toMatch(/^[^\p{Cc}\p{Cf}\p{Cs}\p{Zl}]{0,12}$/u);
    expect(cleanName(name)).toBe(name);
  });
  fc.assert(property, { numRuns: 2000 });
});

test('a taken name gets a number, within the length', () => {
  expect(distinctName('Ann', ['Bob'])).toBe('Ann');
  expect(distinctName('Ann', ['Ann', 'Ann 2'])).toBe('Ann 3');
  expect(distinctName('Bartholomew!', ['Bartholomew!'])).toBe('Bartholome 2');
});
