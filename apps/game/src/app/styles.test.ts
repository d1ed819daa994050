import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '..');
const FILES = readdirSync(SOURCE, { recursive: true }).map((file) => join(SOURCE, file));
const SHEETS = FILES.filter((file) => file.endsWith('.css'));
const MODULES = SHEETS.filter((file) => file.endsWith('.module.css'));

const read = (file) => readFileSync(file, 'utf8').replace(/\/\*.*?\*\//gs, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);

test('every rule is in a layer, since a rule outside would override all layers', () => {
  expect(SHEETS.length).toBeGreaterThan(MODULES.length);
  for (const sheet of SHEETS) {
    const isKit = [join(SOURCE, 'ui'), join(SOURCE, 'board')].includes(dirname(sheet));
    const allowed = isKit ? /^@(font-face|layer (base|kit|touch|contrast)) \{$/ : /^@layer feature \{$/;
    for (const line of found(read(sheet), /^([^\s}].*)$/gm)) expect.soft(line, sheet).toMatch(allowed);
  }
});

// To the compiler a module has every name, so a misspelt class would only lose its style.
test('components use exactly the classes that their style modules define', () => {
  const used = new Map(MODULES.map((sheet) => [sheet, new Set()]));
  for (const file of FILES.filter((each) => each.endsWith('.tsx'))) {
    const code = read(file);
    for (const [, name, path] of code.matchAll(/^import (\w+) from '(.+\.module\.css)'/gm)) {
      for (const local of found(code, new RegExp(`\\b${name}\\.(\\w+)`, 'g'))) {
        used.get(join(dirname(file), path)).add(local);
      }
    }
  }
  expect(used.size).toBeGreaterThan(0);
  for (const [sheet, names] of used) {
    const defined = found(read(sheet).replace(/(:global|url)\(.*?\)/g, ''), /\.([a-z][\w-]*)/g);
    expect.soft(names, sheet).toEqual(new Set(defined));
  }
});
