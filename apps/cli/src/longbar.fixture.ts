import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const LONGBAR = ['--import', 'tsx', fileURLToPath(new URL('main.ts', import.meta.url))];

export function longbar(args, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 50_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...LONGBAR, ...args], options);
  return { status, stdout, stderr };
}

export function startLongbar(args) {
  const child = spawn(process.execPath, [...LONGBAR, ...args]);
  onTestFinished(() => child.kill());
  return child;
}

/** A file that lasts as long as the test. */
export function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'input'), content);
  return join(folder, 'input');
}
