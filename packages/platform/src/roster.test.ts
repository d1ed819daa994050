import { cleanName, foldedName, LIMITS } from '@longbar/match';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST_ROSTER, parseRoster } from './roster';

const NAMES = ['Ann', 'Bo Li', 'さくら'];

test.each([
  'Ann\nBo Li\nさくら',
  '\uFEFF\r\n  Ann \r\n\r\nBo\u00a0 Li\r\nさくら\r\n\r\n',
  'Ann\rBo Li\rさくら',
  '1. Ann\n2) Bo Li\n３．さくら',
  'Friday cup\n1 Ann\n2 Bo Li\n3 さくら',
  '- Ann\n* Bo Li\n• さくら',
  'Players:\n"Ann"\n“Bo Li”\n「さくら」',
  'Name\nAnn\nBo Li\nさくら',
  '# Friday cup\n\nNames\nAnn\nBo Li\nさくら',
  'Ann\t18\tpaid\nBo Li\t9\nさくら\t19\t"no, not\nyet"',
  '1,Ann\n2,Bo Li\n3,さくら\n4,',
  'sep=;\nFriday cup;;\n;;\nNr.;Verein;Name\n1;Nord;Ann\n2;Süd;Bo Li\n3;Nord;さくら\n;;',
  'Timestamp,Email,Full name,Nickname\n2026-05-17 19:30,a@example.org,"Lee, Ann",Ann\n2026-05-17 19:31,b@example.org,Bo,Bo Li\n,,,さくら',
  'Name,Notes\nAnn,"paid; early"\nBo Li,\nさくら,',
])('%j is three names', (text) => {
  expect(parseRoster(text)).toEqual({ names: NAMES, doubled: [] });
});

test('a name that starts with a number keeps it, and a list of one is a roster', () => {
  expect(parseRoster("2Pac\n50 Cent\n007\nAnn\nO'Neil").names).toEqual(['2Pac', '50 Cent', '007', 'Ann', "O'Neil"]);
  expect([parseRoster('Ann').names, parseRoster(' \n').names]).toEqual([['Ann'], []]);
});

test('Nick is a name, unless it stands beside another heading', () => {
  const texts = ['Nick\nAnn', 'Ann\nNick', 'Ann,18\nNick,9', 'Name,Nick\nAnn Lee,Ann\nNicholas,Nick'];
  expect(texts.map((text) => parseRoster(text).names.toSorted())).toEqual(texts.map(() => ['Ann', 'Nick']));
});

test('a doubled name is pointed out, but two long names that are cut alike stay two people', () => {
  expect(parseRoster('Ann\nAlexandra Smith\nANN\nAlexandra Smart\nann')).toEqual({
    names: ['Ann', 'Alexandra Sm', 'Alexandra 2'],
    doubled: ['Ann'],
  });
});

test.each(['```csv\nName,Fee\nAnn,2\nBob,3\n```\n', 'Name,Fee\nAnn,2\nBob,3\nTotal,5\n'])(
  '%j has two names',
  (text) => {
    expect(parseRoster(text).names).toEqual(['Ann', 'Bob']);
  },
);

test('a text past a limit, or with a quotation that never ends, is refused', () => {
  const many = Array.from({ length: LIMITS.roster + 1 }, (_, index) => `P${index}`).join('\n');
  const texts = [many, 'a'.repeat(LONGEST_ROSTER + 1), '"Ann\nBob'];
  expect(texts.map((text) => parseRoster(text).fault)).toEqual(['too-many', 'too-long', 'open-quote']);
});

test('any text gives a fault, or names that are clean and distinct', () => {
  const piece = fc.oneof(
    fc.constantFrom('\n', '\n', ',', ';', '\t', '"', '1.', 'Name', 'Ann'),
    fc.string({ unit: 'grapheme', maxLength: 15 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
    const { names = [] } = parseRoster(pieces.join(''));
    expect([names.map(cleanName).filter(Boolean), new Set(names.map(foldedName)).size]).toEqual([names, names.length]);
  });
  fc.assert(property, { numRuns: 500 });
});
