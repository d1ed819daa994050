import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { LOG_BYTES, startLog } from './log';

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  return () => rmSync(folder, { recursive: true });
});

test('the log stays small however much is written, and keeps the newest', () => {
  const log = startLog(folder);
  for (let count = 0; count < 400; count++) log.write(`entry ${count} ${'x'.repeat(100_000)}`);
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  expect(bytes).toBeLessThan(2.1 * LOG_BYTES);
  expect(readFileSync(log.path, 'utf8')).toContain('entry 399');
});

test('an entry is kept when the full log cannot be renamed', () => {
  const log = startLog(folder);
  writeFileSync(log.path, 'x'.repeat(LOG_BYTES));
  mkdirSync(join(folder, 'longbar.old.log'));
  log.write('the last entry');
  expect(readFileSync(log.path, 'utf8')).toMatch(/the last entry\n$/);
});

test('a message can neither start an entry nor steer a terminal', () => {
  const log = startLog(folder);
  log.write('one\ntwo\r\x1b[2J');
  expect(readFileSync(log.path, 'utf8')).toMatch(/^\S+ one\n {2}two%0D%1B\[2J\n$/);
});
