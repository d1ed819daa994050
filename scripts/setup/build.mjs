import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { move, removeFolder, runStep, say } from '../../packages/launcher/src/index.mjs';
import { install, ROOT, readJson } from './checkout.mjs';

export const APP = join(ROOT, 'dist', 'app');
export const CLI = join(ROOT, 'dist', 'cli', 'longbar.js');

const SOURCES_OF_ALL = ['packages', 'package.json', 'package-lock.json', 'tsconfig.base.json', 'scripts/bundle.mjs'];
const NOT_SOURCE = /^node_modules$|\.(test|fixture)\.tsx?$/;
/** A file in each bundle that holds the digest of the sources that it was made from. */
const STAMP = '.sources';

export const BUNDLES = {
  game: { folder: join(APP, 'game'), sources: ['apps/game', 'locales', 'scripts/page-writer.mjs'] },
  shell: { folder: join(APP, 'shell'), sources: ['apps/desktop', 'locales'] },
  cli: { folder: dirname(CLI), sources: ['apps/cli', 'locales'] },
};

/** @typedef {keyof typeof BUNDLES} Bundle */

/**
 * @param {string} path From the root.
 * @returns {string[]}
 */
function sourceFiles(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => sourceFiles(`${path}/${name}`));
}

/**
 * @param {Bundle} bundle
 * @returns {string}
 */
function digestOf(bundle) {
  const hash = createHash('sha256');
  for (const file of [...BUNDLES[bundle].sources, ...SOURCES_OF_ALL].flatMap(sourceFiles)) {
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * Puts a finished folder in the place of another, so that a running game or test never meets half a build.
 * @param {string} draft
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function swapIn(draft, folder) {
  const old = `${draft}-old`;
  mkdirSync(dirname(folder), { recursive: true });
  if (existsSync(folder)) await move(folder, old);
  await move(draft, folder);
  await removeFolder(old);
}

/**
 * @param {string} draft
 * @returns {Promise<void>}
 */
async function writeAppManifest(draft) {
  const { name, version, description, license, author } = readJson('package.json');
  const about = { name, productName: 'Longbar', version, description, license, author };
  const manifest = { ...about, desktopName: 'longbar.desktop', type: 'module', main: 'shell/main.cjs' };
  writeFileSync(`${draft}.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  mkdirSync(APP, { recursive: true });
  await move(`${draft}.json`, join(APP, 'package.json'));
}

/**
 * @param {Bundle} bundle
 * @returns {Promise<boolean>} Whether it had to be built.
 */
async function refresh(bundle) {
  const { folder } = BUNDLES[bundle];
  const digest = digestOf(bundle);
  const stamp = join(folder, STAMP);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return false;
  say(`Building the ${bundle}.`);
  const draft = join(ROOT, 'dist', `.${bundle}-${process.pid}`);
  try {
    const args = [join(ROOT, 'scripts', 'bundle.mjs'), bundle, draft];
    const env = { ...process.env, NODE_ENV: 'production' };
    await runStep(`The ${bundle} could not be built.`, process.execPath, args, { env });
    writeFileSync(join(draft, STAMP), digest);
    if (bundle === 'shell') await writeAppManifest(draft);
    await swapIn(draft, folder);
    return true;
  } finally {
    await removeFolder(draft);
  }
}

/**
 * Installs the packages and builds the bundles, as far as anything has changed.
 * @param {Bundle[]} [bundles]
 * @returns {Promise<boolean>} Whether anything was built.
 */
export async function build(bundles = ['shell', 'game', 'cli']) {
  await install();
  let built = false;
  for (const bundle of bundles) built = (await refresh(bundle)) || built;
  return built;
}
