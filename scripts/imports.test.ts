import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { forbiddenImports } from './imports.mjs';
import { readJson, toolCommand } from './setup/checkout.mjs';

const GAME = 'apps/game/src';

test.each([
  ['packages/engine/src/a.ts', './b', 'zod'],
  ['packages/launcher/src/a.mjs', 'node:fs', '@longbar/engine'],
  ['packages/bot/src/index.ts', './moves/b', 'fs'],
  ['packages/net/src/a.ts', '@longbar/match', '../../match/src/index'],
  ['packages/net/src/a.ts', 'ws', 'electron'],
  ['packages/match/src/client/a.ts', '../protocol/b', '../room/b'],
  ['packages/match/src/room/formats/a.ts', '../b', '../../index'],
  ['apps/cli/src/a.ts', '../../../locales/en.json', '../../../scripts/build.mjs'],
  [`${GAME}/app/a.ts`, '@longbar/platform', '@longbar/net'],
  [`${GAME}/app/a.ts`, '../room/session/b', '../unlisted/b'],
  [`${GAME}/setup/a.ts`, '../ui/b', '../play/b'],
  [`${GAME}/solo/a.ts`, '../play/b', '../practice/b'],
  [`${GAME}/room/lobby/a.ts`, '../session/b', '../../records/b'],
  [`${GAME}/room/session/a.ts`, 'nanostores', '@nanostores/react'],
  [`${GAME}/room/session/a.ts`, '../../loop/b', '../lobby/b'],
  [`${GAME}/storage/file/a.ts`, './b', '../settings'],
])('%s may import %s, but not %s', (file, allowed, forbidden) => {
  expect(forbiddenImports(file, `import '${allowed}'; import '${forbidden}';`)).toEqual([
    `${file} may not import "${forbidden}". See the table in scripts/imports.mjs.`,
  ]);
});

test.each([
  "import type { B } from '../play/b';",
  "export { b } from '../play/b';",
  "export * from '../play/b';",
  "const load = () => import('../play/b');",
  "type B = typeof import('../play/b');",
])('%s counts as an import', (text) => {
  expect(forbiddenImports(`${GAME}/setup/a.tsx`, text)).toHaveLength(1);
});

test('a package that the table does not list may import nothing', () => {
  expect(forbiddenImports('packages/unlisted/src/a.ts', "import './b';")).toHaveLength(1);
});

test('the linter refuses a cycle, also one of types alone', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'longbar-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'biome.json'), JSON.stringify({ linter: readJson('biome.json').linter }));
  writeFileSync(join(cwd, 'a.ts'), "import type { B } from './b';\nexport type A = B[];\n");
  writeFileSync(join(cwd, 'b.ts'), "import type { A } from './a';\nexport type B = { a: A };\n");
  const lint = spawnSync(process.execPath, toolCommand('@biomejs/biome', ['biome', 'lint']), { cwd, encoding: 'utf8' });
  expect(lint).toMatchObject({ status: 1, stderr: expect.stringContaining('noImportCycles') });
});
