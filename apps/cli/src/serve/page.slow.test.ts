import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { buildOnce, expectRefusal, fileWith } from '../longbar.fixture';
import { concede, eventually, startServing, stay } from './serve.fixture';

await buildOnce(['game']);

test('--page puts a new file in place after each match, and keeps the one that was there', async () => {
  const file = fileWith('<p>Last year</p>');
  const page = () => readFileSync(file, 'utf8');
  const { child, address, errors } = await startServing(['--page', file, '--title', 'Cup']);
  await eventually(() => expect(page()).toContain('<title>Cup</title>'));
  const ann = await stay(address, { name: '<Ann>' });
  const bob = await stay(address, { name: 'Bob' });
  for (const matches of [1, 2]) {
    await concede(bob, ann);
    // Nobody is told a result before it is in the page.
    expect(page().match(/data-replay="/g)).toHaveLength(matches);
  }
  expect(page()).toContain('<bdi>&lt;Ann&gt;</bdi>');
  child.kill('SIGINT');
  await once(child, 'close');
  const [, aside] = readdirSync(dirname(file))
    .filter((name) => !name.endsWith('.lock'))
    .sort();
  expect(readFileSync(`${dirname(file)}/${aside}`, 'utf8')).toBe('<p>Last year</p>');
  expect(errors.join()).toContain('held another page, which is now in');
});

test('--page refuses a folder, and the file of another option', () => {
  const file = fileWith('');
  expectRefusal(['serve', '--port', '0', '--page', dirname(file)], 'it is a folder, not a file');
  expectRefusal(['serve', '--port', '0', '--page', file, '--results', file], '--results and --page name the same file');
});
