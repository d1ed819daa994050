import { expect, test } from 'vitest';
import { matchesAsCsv, tableAsCsv } from './csv';

const row = (name) => ({ place: 1, name, wins: 2, losses: 0, gamesWon: 4, gamesLost: 1, points: 0 });

test.each([
  ['Ann', '"Ann"'],
  ['さくら 2', '"さくら 2"'],
  ['a,"b";c', '"a,""b"";c"'],
  ['=1+1', `"'=1+1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['-2', `"'-2"`],
  ['007', `"'007"`],
  ['1-2', `"'1-2"`],
  ['Jan 2', `"'Jan 2"`],
  ['Mai 3', `"'Mai 3"`],
  ['Jana 2', '"Jana 2"'],
  ['WAHR', `"'WAHR"`],
  ['TRUE', `"'TRUE"`],
])('the name %s stays text in a spreadsheet', (name, cell) => {
  expect(tableAsCsv({ standings: [row(name)] }).split('\r\n')[1]).toBe(`1,${cell},2,0,4,1,0`);
  const matches = [{ stage: 1, players: ['Bob', name], winners: [name], wins: [0, 2] }];
  expect(matchesAsCsv({ matches }).split('\r\n')[2]).toBe(`1,1,${cell},1,2,,,,`);
});

test('a file starts with the mark that tells Excel its encoding', () => {
  expect(tableAsCsv({ standings: [] }).startsWith('\ufeff"place"')).toBe(true);
});
