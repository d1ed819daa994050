import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function flatten(words: object, path = ''): [string, string][] {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  );
}

const read = (file: string) => flatten(JSON.parse(readFileSync(join(import.meta.dirname, file), 'utf8')));
const outline = (file: string) =>
  Object.fromEntries(read(file).map(([key, text]) => [key, text.trim() && (text.match(/\{\{.*?\}\}/g) ?? []).sort()]));

test.each(readdirSync(import.meta.dirname).filter((file) => /(?<!^en)\.json$/.test(file)))(
  '%s has the keys and placeholders of English',
  (file) => {
    expect(outline(file)).toEqual(outline('en.json'));
  },
);

function sourceOf(folder: string) {
  const root = join(import.meta.dirname, '..', folder);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.fixture)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n');
}

// The type checker finds keys that are missing. This finds those that nothing asks for.
test('every key is used', () => {
  const game = sourceOf('apps/game/src');
  const shell = sourceOf('apps/desktop/src');
  const everything = [
    game,
    ...['engine', 'match', 'bot', 'platform'].map((name) => sourceOf(`packages/${name}/src`)),
  ].join('\n');
  const templates = [...game.matchAll(/\bt\(`(.+?)`/g)].map(
    ([, key = '']) => new RegExp(`^${key.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '([^.]+)')}$`),
  );
  const isNamed = (part: string) => new RegExp(`'${part}'|\\b${part}[:,]|\\b${part}\\]`).test(everything);
  const isUsed = (key: string) =>
    game.includes(`'${key}'`) ||
    (key === 'language' && game.includes('?.language')) ||
    (key.startsWith('shell.') && new RegExp(`['.]${key.slice('shell.'.length)}\\b`).test(shell)) ||
    templates.some((template) => template.exec(key)?.slice(1).every(isNamed));
  expect(
    read('en.json')
      .map(([key]) => key)
      .filter((key) => !isUsed(key)),
  ).toEqual([]);
});
