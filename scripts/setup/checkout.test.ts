import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkNode, ROOT, readJson } from './checkout.mjs';

test("the supported versions of Node are Vite's", () => {
  expect(readJson('package.json').engines.node).toBe(readJson('node_modules/vite/package.json').engines.node);
  expect(readJson('package.json').engines.node).toBe('^20.19.0 || >=22.12.0');
});

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s is accepted', (version) => {
  expect(() => checkNode(version)).not.toThrow();
});

test.each(['18.20.8', '20.18.3', '21.0.0', '21.19.0', '22.0.0', '22.11.0'])('Node %s is refused', (version) => {
  expect(() => checkNode(version)).toThrow(new RegExp(`20\\.19.*22\\.12.*${version}`));
});

test.each(['allow-scripts=esbuild', 'engine-strict=true', 'omit=optional', 'omit=dev'])(
  "the first start installs the packages with %s in the user's .npmrc",
  (setting) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'longbar-')));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const path of ['scripts/setup', 'packages/launcher/src']) {
      cpSync(join(ROOT, path), join(folder, path), { recursive: true });
    }
    const files = {
      'user.npmrc': `${setting}\noffline=true\nupdate-notifier=false\n`,
      'start.mjs': "import { install } from './scripts/setup/checkout.mjs'; await install();",
      'tool/package.json': JSON.stringify({ name: 'tool', version: '1.0.0', engines: { node: '>=999' } }),
      'binding/package.json': JSON.stringify({ name: 'binding', version: '1.0.0' }),
      'package.json': JSON.stringify({
        scripts: { start: 'node start.mjs' },
        devDependencies: { tool: 'file:tool' },
        optionalDependencies: { binding: 'file:binding' },
      }),
    };
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }

    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
    const options = { cwd: folder, env, shell: true, encoding: 'utf8' };
    const { status, stderr } = spawnSync('npm start --userconfig=user.npmrc', options);
    expect(status, stderr).toBe(0);
    expect(['tool', 'binding'].filter((name) => !existsSync(join(folder, 'node_modules', name)))).toEqual([]);
  },
);
