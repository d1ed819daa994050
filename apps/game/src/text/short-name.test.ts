import { expect, test } from 'vitest';
import { shortName } from './short-name';

test.each([
  ['Maximiliano', 'Maximili'],
  ['Maximilian 2', 'Maximi 2'],
  ['Maximilia 12', 'Maxim 12'],
  ['CPU 1 B', 'CPU 1 B'],
  ['Wolfgang Wal', 'Wolfgang'],
])('%s is %s in eight letters', (name, short) => {
  expect(shortName(name, 8)).toBe(short);
});
