// Builds the module that writes an event's web page. It holds the page's style sheet and script as text, and imports
// nothing, so that the app, a browser and `longbar serve` can all load the one file.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { ROOT } from './setup/checkout.mjs';

/**
 * @param {string} entry In `apps/game/src/publish`.
 * @param {'es' | 'iife'} format
 * @param {string[]} target
 * @returns {Promise<{ code: string; style: string }>}
 */
async function bundle(entry, format, target) {
  const root = join(ROOT, 'apps', 'game');
  const lib = { entry: join(root, 'src', 'publish', entry), formats: [format], name: 'page', fileName: 'page' };
  const built = await build({
    ...{ configFile: false, envDir: false, logLevel: 'warn', root, publicDir: false, plugins: [react()] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, target, lib, rolldownOptions: { output: { codeSplitting: false, minify: true } } },
  });
  const [chunk, sheet] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built)[0]?.output ?? [];
  return { code: chunk?.code ?? '', style: sheet?.type === 'asset' ? String(sheet.source) : '' };
}

/**
 * @param {string[]} browsers
 * @returns {Promise<string>}
 */
export async function bundlePageWriter(browsers) {
  const { code: script } = await bundle('player-script.ts', 'iife', browsers);
  const { code, style } = await bundle('page-writer.tsx', 'es', browsers);
  const assets = { style, script, scriptHash: createHash('sha256').update(script).digest('base64') };
  return `const PAGE_ASSETS = ${JSON.stringify(assets)};\n${code}`;
}
