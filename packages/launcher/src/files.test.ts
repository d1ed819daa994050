import fs from 'node:fs/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { move } from './files.mjs';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
afterEach(() => vi.restoreAllMocks());

function failing(code, times) {
  const rename = vi.spyOn(fs, 'rename').mockResolvedValue();
  for (let count = 0; count < times; count++) rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  return rename;
}

test.each(['EPERM', 'EACCES', 'EBUSY'])('on Windows, a rename that fails with %s is tried again', async (code) => {
  const rename = failing(code, 2);
  await move('a', 'b', 'win32');
  expect(rename.mock.calls).toEqual(Array(3).fill(['a', 'b']));
});

test.each([
  ['win32', 'EPERM', 21],
  ['win32', 'ENOENT', 1],
  ['linux', 'EACCES', 1],
])('on %s, a lasting %s is reported after %i tries', async (system, code, tries) => {
  const rename = failing(code, 100);
  await expect(move('a', 'b', system)).rejects.toThrow(code);
  expect(rename).toHaveBeenCalledTimes(tries);
});
