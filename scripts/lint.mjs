// Checks style, imports, unused code and types, one check to a core. Every check runs, even after one has failed.
import { availableParallelism } from 'node:os';
import { exitStatusOf, SetupFault } from '../packages/launcher/src/index.mjs';
import { install, ROOT, readJson, runTool } from './setup/checkout.mjs';

/** @typedef {[name: string, run: () => Promise<number>]} Check */

/** @returns {Promise<number>} */
async function checkImports() {
  // The parser that this needs is there only after the install.
  const faults = (await import('./imports.mjs')).allForbiddenImports(ROOT);
  for (const fault of faults) console.error(fault);
  return faults.length;
}

/**
 * The compiler keeps its findings in dist/types, and checks again only the files that a change can affect.
 * @param {{ path: string }} project
 * @returns {Check}
 */
function typesOf({ path }) {
  const cache = ['--incremental', '--tsBuildInfoFile', `dist/types/${path}.json`];
  return [`the types in ${path}`, () => runTool('typescript', ['tsc', '-p', path, ...cache])];
}

process.exitCode = await exitStatusOf(async () => {
  await install();
  /** @type {Check[]} */
  const waiting = [
    ['the style', () => runTool('@biomejs/biome', ['biome', 'check', '--error-on-warnings'])],
    ['the imports', checkImports],
    ['the unused code', () => runTool('knip', ['knip', '--no-progress'])],
    // The largest projects are listed last, and should start first.
    ...readJson('tsconfig.json').references.map(typesOf).reverse(),
  ];
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let check = waiting.shift(); check; check = waiting.shift()) if (await check[1]()) failed.push(check[0]);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new SetupFault(`These checks failed: ${failed.join(', ')}.`);
  return 0;
});
