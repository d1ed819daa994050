// Usage: node scripts/bundle.mjs game|shell|cli FOLDER
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { bundlePageWriter } from './page-writer.mjs';
import { ROOT, readJson } from './setup/checkout.mjs';

const [bundle, outDir = ''] = process.argv.slice(2);

/** @type {import('vite').InlineConfig} */
const QUIET = { configFile: false, envDir: false, logLevel: 'warn' };
const OUTPUT = { outDir, emptyOutDir: false, reportCompressedSize: false, chunkSizeWarningLimit: 1000 };
const LICENCES = { fileName: 'licences/libraries.md' };

/**
 * Bundles a program for Node with all its libraries, so that neither the app nor the npm package needs them installed.
 * @param {string} source From the root.
 * @param {string} file
 * @param {import('vite').BuildOptions} [options]
 * @returns {Promise<unknown>}
 */
function bundleForNode(source, file, options = {}) {
  const format = file.endsWith('.cjs') ? 'cjs' : 'es';
  return build({
    ...QUIET,
    root: ROOT,
    publicDir: false,
    ssr: { noExternal: true },
    // encoding-sniffer asks for the tables of Asian encodings, which are never used and would slow each start of `drop`.
    resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' } },
    // ws looks for two optional native add-ons, which a bundle does not have.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      ...OUTPUT,
      ssr: join(ROOT, source),
      target: 'node20.19',
      license: LICENCES,
      rolldownOptions: {
        external: ['electron', 'bufferutil', 'utf-8-validate'],
        output: { format, entryFileNames: file, chunkFileNames: `[name]-[hash]${extname(file)}` },
      },
      ...options,
    },
  });
}

/** The oldest browsers that the page is built for. Chromium 103 runs only the audience screen. */
const BROWSERS = ['chrome103', 'firefox125', 'safari16.4', 'ios16.4'];
const TOO_OLD = 'too-old.js';

/** @type {import('vite').Plugin} */
const LOAD_TOO_OLD = {
  name: 'load-too-old',
  transformIndexHtml: () => [{ tag: 'script', attrs: { defer: true, src: `./${TOO_OLD}` }, injectTo: 'head-prepend' }],
};

/** @returns {Promise<void>} */
async function bundleGame() {
  await build({
    ...QUIET,
    root: join(ROOT, 'apps', 'game'),
    publicDir: false,
    build: {
      ...OUTPUT,
      target: 'es2015',
      rolldownOptions: {
        input: join(ROOT, 'apps/game/src/app/browser/too-old.ts'),
        output: { format: 'iife', entryFileNames: TOO_OLD },
      },
    },
  });
  await build({
    ...QUIET,
    root: join(ROOT, 'apps', 'game'),
    base: './',
    plugins: [react(), LOAD_TOO_OLD],
    build: {
      ...OUTPUT,
      target: BROWSERS,
      license: LICENCES,
      // The content security policy allows no inlined font, and no fetch by the polyfill.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      // All that the page starts with is one file, since only within a file do modules run in the order of their imports.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
    },
  });
  writeFileSync(join(outDir, 'page-writer.js'), await bundlePageWriter(BROWSERS));
  // Vite lists the licences of scripts, but not those of files that a style sheet names.
  const fonts = Object.keys(readJson('apps/game/package.json').dependencies).filter((name) =>
    /^@fontsource/.test(name),
  );
  mkdirSync(join(outDir, 'licences'), { recursive: true });
  for (const font of fonts) {
    copyFileSync(join(ROOT, 'node_modules', font, 'LICENSE'), join(outDir, 'licences', `${basename(font)}.txt`));
  }
}

if (bundle === 'game') await bundleGame();
if (bundle === 'cli') await bundleForNode('apps/cli/src/main.ts', 'longbar.js');
if (bundle === 'shell') {
  // An ES module that imports `node:http` reads all its exports, and so loads Node's whole fetch library.
  await bundleForNode('apps/desktop/src/main.ts', 'main.cjs');
  // A sandboxed preload cannot be an ES module.
  await bundleForNode('apps/desktop/src/preload.ts', 'preload.cjs', { license: false });
}
