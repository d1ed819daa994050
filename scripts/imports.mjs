// Checks every import in apps/ and packages/, tests aside, against one table. Biome forbids cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';

const BASE = 'input loop sound text';
const KIT = `${BASE} storage board art ui react`;
const FEATURE = `${KIT} play setup events`;

/**
 * What each place may import, besides its own files and the folders inside it. A folder may also import what its
 * package may. A word names a package (`@engine`), a path in the same package, `locales`, `package.json`, `node`,
 * `electron`, `react` (with its bindings), or all other `libraries`.
 * @type {Readonly<Record<string, string>>}
 */
const MAY_IMPORT = {
  'packages/engine': '',
  'packages/launcher': 'node',
  'packages/platform': '@match libraries',
  'packages/net': '@match @platform node libraries',
  'packages/match': '@engine libraries',
  'packages/match/src/model': '',
  'packages/match/src/formats': 'model',
  'packages/match/src/protocol': 'model replay',
  'packages/match/src/replay': 'model',
  'packages/match/src/ngf': 'model replay',
  'packages/match/src/saved': 'model',
  'packages/match/src/room': 'model formats protocol saved',
  'packages/match/src/server': 'model formats protocol replay saved room',
  'packages/match/src/client': 'model protocol replay',
  'packages/bot': '@engine',
  'packages/bot/src/moves': '',
  'packages/bot/src/evaluate': 'moves',
  'packages/bot/src/player': 'moves evaluate',
  'packages/bot/src/review': 'moves evaluate',
  'apps/cli': '@engine @match @bot @platform @net @launcher locales package.json node libraries',
  'apps/desktop': '@match @platform @net locales node electron libraries',
  'apps/game': '@engine @match @bot @platform locales package.json libraries',
  'apps/game/src/app': `${FEATURE} solo room practice race replays review records settings`,
  'apps/game/src/solo': FEATURE,
  'apps/game/src/room': FEATURE,
  'apps/game/src/room/session': `${BASE} storage ui/services`,
  'apps/game/src/practice': FEATURE,
  'apps/game/src/race': `${FEATURE} replays/replay-cursor`,
  'apps/game/src/replays': FEATURE,
  'apps/game/src/review': FEATURE,
  'apps/game/src/records': FEATURE,
  'apps/game/src/settings': FEATURE,
  'apps/game/src/publish': `${KIT} events play/running-game replays/timeline replays/replay-cursor race/race-game race/describe-race`,
  'apps/game/src/play': KIT,
  'apps/game/src/setup': KIT,
  'apps/game/src/events': KIT,
  'apps/game/src/ui': KIT,
  'apps/game/src/art': 'board',
  'apps/game/src/board': 'input text react',
  'apps/game/src/storage': 'input sound text',
  'apps/game/src/storage/file': 'text',
  'apps/game/src/input': '',
  'apps/game/src/loop': '',
  'apps/game/src/sound': '',
  'apps/game/src/text': 'react',
};

/** @type {(path: string, folder: string) => boolean} */
const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/**
 * The table's word for an import that is not a relative path.
 * @param {string} specifier
 * @returns {string}
 */
function wordFor(specifier) {
  if (isBuiltin(specifier)) return 'node';
  if (specifier.startsWith('@longbar/')) return `@${specifier.split('/')[1]}`;
  if (isIn(specifier, 'electron')) return 'electron';
  return /\breact\b/.test(specifier) ? 'react' : 'libraries';
}

/**
 * @param {string} file From the root.
 * @param {string} specifier
 * @returns {boolean}
 */
function mayImport(file, specifier) {
  const places = Object.keys(MAY_IMPORT).filter((place) => isIn(file, place));
  const [workspace, place] = [places[0], places.at(-1)];
  if (!workspace || !place) return false;
  const words = `${MAY_IMPORT[workspace]} ${MAY_IMPORT[place]}`.split(' ').filter(Boolean);
  if (!specifier.startsWith('.')) return words.includes(wordFor(specifier));
  const target = posix.join(file, '..', specifier);
  return [place, ...words, ...words.map((word) => `${workspace}/src/${word}`)].some((folder) => isIn(target, folder));
}

/**
 * A message for each import of a file that the table does not allow.
 * @param {string} file From the root.
 * @param {string} text
 * @returns {string[]}
 */
export function forbiddenImports(file, text) {
  /** @type {string[]} */
  const faults = [];
  /** @param {{ source: object | null }} node */
  const check = ({ source }) => {
    if (source && 'value' in source && !mayImport(file, String(source.value)))
      faults.push(`${file} may not import "${source.value}". See the table in scripts/imports.mjs.`);
  };
  new Visitor({
    ImportDeclaration: check,
    ImportExpression: check,
    TSImportType: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  }).visit(parseSync(file, text).program);
  return faults;
}

/**
 * @param {string} root
 * @returns {string[]}
 */
export function allForbiddenImports(root) {
  return ['apps', 'packages']
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((path) => `${top}/${path}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(tsx?|mjs)$/.test(file) && !/\.(test|fixture)\.|\/node_modules\//.test(file))
    .flatMap((file) => forbiddenImports(file, readFileSync(join(root, file), 'utf8')));
}
