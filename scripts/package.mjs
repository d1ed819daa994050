// Usage: npm run package -- [--archive | --release] [--output FOLDER]
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import {
  ensurePrograms,
  exitStatusOf,
  findElectron,
  findOnPath,
  SetupFault,
  say,
} from '../packages/launcher/src/index.mjs';
import { build } from './setup/build.mjs';
import { CALLED_FROM, ROOT, readJson, runTool } from './setup/checkout.mjs';

/** @type {Partial<Record<NodeJS.Platform, { flag: string, installers: string }>>} */
const SYSTEMS = {
  linux: { flag: '--linux', installers: 'the AppImage and the deb' },
  darwin: { flag: '--mac', installers: 'the dmg files' },
  win32: { flag: '--win', installers: 'the installer and the zip' },
};

/** @returns {{ archive?: boolean, release?: boolean, output?: string }} */
function readFlags() {
  try {
    const [on, text] = /** @type {const} */ ([{ type: 'boolean' }, { type: 'string' }]);
    return parseArgs({ options: { archive: on, release: on, output: text } }).values;
  } catch (error) {
    throw new SetupFault(`${/** @type {Error} */ (error).message}. Use --archive, --release or --output FOLDER.`);
  }
}

/**
 * @param {string} output
 * @param {string[]} args
 * @returns {Promise<boolean>} Whether it worked.
 */
async function runBuilder(output, args) {
  const { CSC_LINK, CSC_NAME, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const settings = [`-c.directories.output=${output}`];
  if (CSC_LINK || CSC_NAME) settings.push(`-c.mac.identity=${CSC_NAME || 'Developer ID'}`, '-c.mac.hardenedRuntime');
  if (GITHUB_REPOSITORY) settings.push(`-c.extraMetadata.homepage=${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`);
  return (await runTool('electron-builder', ['electron-builder', ...args, ...settings, '--publish', 'never'])) === 0;
}

/**
 * The one target that needs no download on Linux: it takes the Electron at hand and the system's 7-Zip.
 * @param {string} output
 * @param {string} flag
 * @param {{ folder: string, version: string }} electron
 * @returns {Promise<void>}
 */
async function buildArchive(output, flag, { folder, version }) {
  await ensurePrograms(['7za']);
  if (process.platform === 'linux') process.env.ELECTRON_BUILDER_7ZIP_PATH ||= findOnPath('7za');
  // The default level takes minutes, for an archive that is a few percent smaller.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ||= '1';
  const args = [flag, 'tar.gz', `-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
  if (!(await runBuilder(output, args))) throw new SetupFault('The archive could not be built.');
}

process.exitCode = await exitStatusOf(async () => {
  const { archive, release, output: chosen } = readFlags();
  const output = chosen ? resolve(CALLED_FROM, chosen) : join(ROOT, 'release');
  const system = SYSTEMS[process.platform];
  if (!system) throw new SetupFault(`Electron does not run on ${process.platform}.`);
  // A workflow passes a secret that is not set as an empty text, which electron-builder would take for a path.
  for (const [name, value] of Object.entries(process.env)) if (value === '') delete process.env[name];

  await build(['shell', 'game']);
  const { folder } = await findElectron();
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  const supported = readJson('node_modules/electron/package.json').version;
  const offline = version !== supported || process.env.LONGBAR_SKIP_ELECTRON_DOWNLOAD;
  if (!archive && !offline && (await runBuilder(output, []))) return 0;
  if (release) throw new SetupFault(`A release needs Electron ${supported} and ${system.installers}.`);

  await buildArchive(output, system.flag, { folder, version });
  say(`Built the tar.gz in ${output}.`);
  const cause = offline ? 'they need downloads that this machine does without' : 'their build failed, as shown above';
  if (!archive) say(`Left out ${system.installers}: ${cause}.`);
  if (version !== supported) say(`Not for release: it runs on the fallback Electron ${version}, not on ${supported}.`);
  return 0;
});
