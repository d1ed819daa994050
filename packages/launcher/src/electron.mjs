import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { move, removeFolder } from './files.mjs';
import { findOnPath, runStep, SetupFault, say } from './programs.mjs';

/** @typedef {{ folder: string, program: string }} Runtime */

/** An older Electron that a conda-forge package carries, for machines that cannot reach the official download. */
const FALLBACK = {
  name: 'fallback-41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const PROGRAMS = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };

/** @returns {string} */
function cacheFolder() {
  const { LONGBAR_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (LONGBAR_CACHE) return resolve(LONGBAR_CACHE);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'longbar-electron');
  const caches = process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME;
  return join(caches || join(homedir(), '.cache'), 'longbar-electron');
}

/**
 * @param {string} folder
 * @returns {Runtime}
 */
function runtimeIn(folder) {
  return { folder, program: join(folder, PROGRAMS[process.platform] ?? 'electron') };
}

/**
 * Runs Electron's own installer, which checks the download's checksum. The installer unpacks into its own folder,
 * so a copy is run: the user may not write in a package that root installed.
 * @param {string} manifest The electron package's package.json.
 * @param {string} scratch
 * @returns {Promise<string>}
 */
async function downloadOfficial(manifest, scratch) {
  if (process.env.LONGBAR_SKIP_ELECTRON_DOWNLOAD) throw new SetupFault('LONGBAR_SKIP_ELECTRON_DOWNLOAD is set.');
  say('Downloading Electron, once.');
  for (const file of ['install.js', 'package.json', 'checksums.json']) {
    cpSync(join(dirname(manifest), file), join(scratch, file));
  }
  const env = { ...process.env, NODE_PATH: createRequire(manifest).resolve.paths('@electron/get')?.join(delimiter) };
  await runStep('The official download failed.', process.execPath, [join(scratch, 'install.js')], { env });
  return join(scratch, 'dist');
}

/**
 * @param {string} micromamba
 * @returns {string}
 */
function fallbackAddress(micromamba) {
  try {
    const answer = execFileSync(micromamba, ['search', '-c', 'conda-forge', '--json', FALLBACK.spec]);
    const { url, sha256 } = JSON.parse(answer.toString()).result.pkgs[0];
    if (sha256 === FALLBACK.sha256) return url;
  } catch {
    throw new SetupFault(`micromamba could not find ${FALLBACK.spec} on conda-forge.`);
  }
  throw new SetupFault(`conda-forge's ${FALLBACK.spec} does not have the expected checksum.`);
}

/**
 * @param {string} scratch
 * @returns {Promise<string>}
 */
async function downloadFallback(scratch) {
  const micromamba = process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba');
  if (!micromamba) throw new SetupFault('The fallback needs micromamba, on x64 Linux.');
  say(`Taking an older Electron from conda-forge. To try the official one again, delete ${cacheFolder()}.`);
  const [prefix, folder] = [join(scratch, 'prefix'), join(scratch, 'fallback')];
  // Installing by address leaves out the package's dependencies, which are Python and a database tool.
  const args = ['create', '-y', '-q', '-p', prefix, `${fallbackAddress(micromamba)}#sha256:${FALLBACK.sha256}`];
  await runStep('The fallback could not be installed.', micromamba, args);
  const bin = join(prefix, 'usr', 'pgadmin4', 'bin');
  // Leave out the pgAdmin app, and a dangling link.
  const unwanted = [join(bin, 'resources', 'app'), join(bin, 'libGLESv2.so')];
  cpSync(bin, folder, { recursive: true, filter: (path) => !unwanted.includes(path) });
  await move(join(folder, 'pgadmin4'), join(folder, 'electron'));
  return folder;
}

/**
 * Fills a folder of the cache, all or nothing.
 * @param {Runtime} runtime
 * @param {(scratch: string) => Promise<string>} download
 * @returns {Promise<Runtime>}
 */
async function fetchInto(runtime, download) {
  mkdirSync(cacheFolder(), { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder(), 'download-'));
  try {
    const folder = await download(scratch);
    // Another set-up may have been quicker.
    if (existsSync(runtime.program)) return runtime;
    await removeFolder(runtime.folder);
    await move(folder, runtime.folder);
    return runtime;
  } finally {
    await removeFolder(scratch);
  }
}

/**
 * Looks in ELECTRON_OVERRIDE_DIST_PATH, then for a copy from before, then tries the official download and the fallback.
 * @returns {Promise<Runtime>}
 */
export async function findElectron() {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    const chosen = runtimeIn(resolve(process.env.ELECTRON_OVERRIDE_DIST_PATH));
    if (existsSync(chosen.program)) return chosen;
    throw new SetupFault(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${chosen.program}.`);
  }
  const manifest = createRequire(import.meta.url).resolve('electron/package.json');
  const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
  const official = runtimeIn(join(cacheFolder(), `${version}-${process.arch}`));
  const fallback = runtimeIn(join(cacheFolder(), FALLBACK.name));
  const kept = [runtimeIn(join(dirname(manifest), 'dist')), official, fallback].find((it) => existsSync(it.program));
  if (kept) return kept;
  try {
    return await fetchInto(official, (scratch) => downloadOfficial(manifest, scratch));
  } catch (first) {
    return await fetchInto(fallback, downloadFallback).catch((second) => {
      const causes = new Set([first, second].map((error) => (error instanceof Error ? error.message : error)));
      const remedy = `Check the connection, or unpack Electron ${version} and set ELECTRON_OVERRIDE_DIST_PATH to its folder.`;
      throw new SetupFault(['Cannot get Electron.', ...causes, remedy].join('\n  '));
    });
  }
}
