// Builds the module that writes the web pages of an event and of a replay. It holds their style sheets and scripts as
// text, and imports nothing, so that the app, a browser and the command can all load the one file.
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
    build: {
      ...{ write: false, target, lib },
      // Files that a page needs also declare schemas. Unless those count as unused, zod doubles the page's size.
      rolldownOptions: { treeshake: { manualPureFunctions: ['z'] }, output: { codeSplitting: false, minify: true } },
    },
  });
  const [chunk, sheet] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built)[0]?.output ?? [];
  return { code: chunk?.code ?? '', style: sheet?.type === 'asset' ? String(sheet.source) : '' };
}

/**
 * @param {string[]} browsers
 * @returns {Promise<string>}
 */
export async function bundlePageWriter(browsers) {
  /** @type {(scriptEntry: string, documentEntry: string) => Promise<object>} */
  const assetsOf = async (scriptEntry, documentEntry) => {
    const { code: script } = await bundle(scriptEntry, 'iife', browsers);
    const { style } = await bundle(documentEntry, 'es', browsers);
    return { style, script, scriptHash: createHash('sha256').update(script).digest('base64') };
  };
  const assets = {
    event: await assetsOf('player-script.ts', 'event-document.tsx'),
    replay: await assetsOf('replay-script.ts', 'replay-document.tsx'),
  };
  const { code } = await bundle('page-writer.tsx', 'es', browsers);
  return `const PAGE_ASSETS = ${JSON.stringify(assets)};\n${code}`;
}
