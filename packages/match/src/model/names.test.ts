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
  ['\u2800\u2800', '?'],
  ['\u0301', '?'],
  ['An\u200dn\ufe0f', 'Ann'],
  ['🇩🇪'.repeat(13), '🇩🇪'.repeat(12)],
  [`${'a'.repeat(11)}👨‍👩‍👧‍👦b`, `${'a'.repeat(11)}👨‍👩‍👧‍👦`],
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

test.each([
  '👩🏽‍❤️‍💋‍👨🏻',
  '🏳️‍🌈 1️⃣',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'علی\u200cرضا',
  'ကျော်မြို့',
  'ශ්\u200dරී',
])('the name %s keeps its joiners and marks', (name) => {
  expect(cleanName(name)).toBe(name);
});

test('names that differ only in case are numbered', () => {
  expect(['ANN', 'STRASSE'].map((name) => distinctName(name, ['Ann', 'ann 2', 'Straße']))).toEqual([
    'ANN 3',
    'STRASSE 2',
  ]);
});
