import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';

const tempFolder = mkdtempSync(join(tmpdir(), 'longbar-bench-'));
process.on('exit', () => rmSync(tempFolder, { recursive: true, force: true, maxRetries: 5 }));

export const BARE_APP = join(tempFolder, 'bare');
export const PROBE = join(tempFolder, 'probe');

/** An empty folder that lasts as long as the benchmark. */
export function newFolder(): string {
  return mkdtempSync(join(tempFolder, 'folder-'));
}

/** Builds the bare window as the game is built, and compiles the probe. */
export async function buildTools(): Promise<void> {
  const root = join(import.meta.dirname, 'bare');
  await build({
    configFile: false,
    logLevel: 'warn',
    root,
    base: './',
    plugins: [react()],
    build: { outDir: BARE_APP, emptyOutDir: true },
  });
  copyFileSync(join(root, 'main.cjs'), join(BARE_APP, 'main.cjs'));
  writeFileSync(join(BARE_APP, 'package.json'), JSON.stringify({ name: 'bare', version: '1.0.0', main: 'main.cjs' }));
  execFileSync('cc', ['-O2', join(import.meta.dirname, 'probe.c'), '-o', PROBE, '-lX11', '-lXtst'], {
    stdio: 'inherit',
  });
}
