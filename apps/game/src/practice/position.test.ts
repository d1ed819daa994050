import { fieldWith, PRESETS, SHAPES } from '@longbar/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_POSITION, formatPosition, parsePieces, parsePosition, positionFault, withCells } from './position';

const position = { field: fieldWith(PRESETS.nes, ['##........', '#########.']), pieces: 'TIO', level: 18 };
// Every later release must still read this line.
const LINE = 'LB1-18-TIO-R0ZY-YG';

const anyPosition = fc.record({
  field: fc
    .array(fc.string({ unit: fc.constantFrom('#', '.'), minLength: 10, maxLength: 10 }), { maxLength: 20, size: 'max' })
    .map((rows) => fieldWith(PRESETS.nes, rows)),
  pieces: fc.string({ unit: fc.constantFrom(...SHAPES), maxLength: 100 }),
  level: fc.nat(29),
});

test('any position is read back from its line', () => {
  expect(formatPosition(position)).toBe(LINE);
  fc.assert(
    fc.property(anyPosition, (each) => void expect(parsePosition(formatPosition(each))).toEqual({ position: each })),
  );
});

test.each([
  ['spaces around it', `  ${LINE}\t\r\n`],
  ['a line break and a quote mark of mail in it', `> ${LINE.slice(0, 9)}\r\n> ${LINE.slice(9)}`],
  ['quotes and a sentence', `Try this one: “${LINE}”. It's hard - really!`],
  ['an older line before it', formatPosition(EMPTY_POSITION) + LINE],
  ['lower case', LINE.toLowerCase()],
  ['other dashes', LINE.replaceAll('-', '–')],
  ['wide letters', LINE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ['invisible marks', `\ufeff${LINE.replace('TIO', 'T\u200bIO')}`],
  ['the letter O for a zero', LINE.replace('R0', 'RO')],
])('a line with %s is read', (_, text) => {
  expect(parsePosition(text)).toEqual({ position });
});

test.each([
  [' \n', 'empty'],
  ['hello', 'not-a-position'],
  ['x'.repeat(1_000_000), 'not-a-position'],
  [LINE.replace('LB1', 'LB2'), 'newer'],
  [LINE.slice(0, -1), 'cut-off'],
  [LINE.slice(0, 8), 'cut-off'],
  [LINE + LINE.slice(0, 8), 'cut-off'],
  [LINE.replace('R0', 'R0'.repeat(20)), 'too-long'],
  [LINE.replace('TIO', 'T'.repeat(101)), 'too-long'],
  [LINE.replace('18', '30'), 'mistyped'],
  [LINE.replace('R0', 'R?'), 'mistyped'],
])('bad text %# is refused with its cause', (text, fault) => {
  expect(parsePosition(text)).toEqual({ fault });
});

test('a line with one character changed, added or lost is refused, or still read right', () => {
  const edit = [fc.nat(), fc.nat(1), fc.string({ maxLength: 1 })];
  const property = fc.property(anyPosition, ...edit, (each, place, removed, added) => {
    const line = formatPosition(each);
    const read = parsePosition([...line].toSpliced(place % line.length, removed, added).join(''));
    if (read.position) expect(read.position).toEqual(each);
  });
  fc.assert(property, { numRuns: 1000 });
});

test('pieces may be typed in any case and with separators, and other letters are refused', () => {
  expect(['t, j z-O', '', 'TX', 'I'.repeat(101)].map(parsePieces)).toEqual([
    { pieces: 'TJZO' },
    { pieces: '' },
    { fault: 'not-pieces' },
    { fault: 'too-many-pieces' },
  ]);
});

test('a full row, or a block where the first piece comes in, cannot be played', () => {
  const faults = [[{ x: 9, y: 19 }], [{ x: 5, y: 0 }], [{ x: 0, y: 0 }]].map((cells) =>
    positionFault(withCells(position, cells, true)),
  );
  expect([...faults, positionFault(EMPTY_POSITION)]).toEqual(['full-row', 'no-room', null, null]);
});
