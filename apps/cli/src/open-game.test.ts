import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, scripts } from '../../../package.json';
import { ROOT } from '../../../scripts/setup/checkout.mjs';
import { fileWith } from './longbar.fixture';

const [CHECKSUM] = readFileSync(join(ROOT, 'packages/launcher/src/electron.mjs'), 'utf8').match(/\b[0-9a-f]{64}\b/);

/** Finds the package, and unpacks it as an Electron that prints its own path and the app that it was given. */
const MICROMAMBA = `#!/bin/sh
if [ "$1" = search ]; then echo '{"result":{"pkgs":[{"url":"package","sha256":"${CHECKSUM}"}]}}'; exit; fi
mkdir -p "$5/usr/pgadmin4/bin" && cd "$5/usr/pgadmin4/bin"
printf '#!/bin/sh\\necho "$0" "$1"\\n' > pgadmin4 && chmod +x pgadmin4
`;

const NOTHING_TO_BUILD = `import { join } from 'node:path';
import { ROOT } from './checkout.mjs';
export const APP = join(ROOT, 'dist', 'app');
export function build() {}
`;

test.runIf(process.platform === 'linux' && process.arch === 'x64').each([
  ['npm start', scripts.start.replace('node ', ''), ['scripts', 'packages/launcher']],
  ['an installed longbar', bin.longbar, ['dist/cli']],
])('with no official Electron, %s fetches the fallback once and opens the game in it', (_, program, paths) => {
  const folder = realpathSync(dirname(fileWith('')));
  for (const path of [...paths, 'package.json', 'node_modules/electron/package.json'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  if (paths.includes('scripts')) writeFileSync(join(folder, 'scripts/setup/build.mjs'), NOTHING_TO_BUILD);
  mkdirSync(join(folder, 'bin'));
  writeFileSync(join(folder, 'bin/micromamba'), MICROMAMBA, { mode: 0o755 });
  const PATH = [join(folder, 'bin'), '/usr/bin', '/bin'].join(delimiter);
  const env = { PATH, HOME: folder, DISPLAY: ':0', LONGBAR_SKIP_ELECTRON_DOWNLOAD: '1' };
  const open = () => spawnSync(process.execPath, [join(folder, program)], { env, encoding: 'utf8' });

  const stdout = `${folder}/.cache/longbar-electron/fallback-41.1.0/electron ${folder}/dist/app\n`;
  expect(open()).toMatchObject({ status: 0, stdout, stderr: expect.stringContaining('from conda-forge') });
  rmSync(join(folder, 'bin/micromamba'));
  expect(open()).toMatchObject({ status: 0, stdout, stderr: '' });
});
