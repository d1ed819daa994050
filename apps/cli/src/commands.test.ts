import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import outputs from '../reference/outputs.json';
import { expectRefusal, longbar } from './longbar.fixture';

const DATA_FOLDER = fileURLToPath(new URL('../../game/src/storage/released/1.0.0/data-folder', import.meta.url));

test.each(outputs)('$name', ({ args, input, output }) => {
  expect(longbar(args, input, DATA_FOLDER)).toEqual(output);
});

test.each(['--version', '-v'])('%s prints the bare version', (flag) => {
  expect(longbar([flag])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

const OVERVIEW = 'serve cpu review verify export simulate drop --help --version';

test.each([
  ['--help', 'longbar', OVERVIEW],
  ['-h', 'longbar', OVERVIEW],
  ['help', 'longbar', OVERVIEW],
  ['serve --players 0 --port --help', 'longbar serve', '--port --host --pin --state --results --format Examples'],
  ['drop games.txt -h', 'longbar drop', '--show'],
  ['verify --help', 'longbar verify', 'FILE'],
  ['help simulate', 'longbar simulate', 'name inputs pieces seed field region mode level height phase held dasOnly'],
])('"%s" prints the help of %s on standard output', (line, command, names) => {
  const help = longbar(line.split(' '));
  expect(help).toEqual({ status: 0, stdout: expect.stringContaining(`Usage: ${command} [`), stderr: '' });
  expect(names.split(' ').filter((name) => !help.stdout.includes(name))).toEqual([]);
});

test.each([
  ['dorp', "longbar: unknown command 'dorp'; use serve, cpu, review, verify, export, simulate, drop"],
  ['help dorp', "unknown command 'dorp'"],
  ['-- drop', "unknown command '--'"],
  ['--fast', "longbar: unknown option '--fast'"],
  ['drop --shwo', `longbar drop: unknown option '--shwo'. See "longbar drop --help".\n`],
  ['drop -v', "'-v'"],
  ['drop -5', "'-5'"],
  ['simulate --show', "'--show'"],
  ['verify --all', "'--all'"],
  ['serve --port', '--port'],
  ['serve --port x --fast', "'--fast'"],
  ['serve --title --pin=1', "option '--title' needs a value"],
  ['serve 8000', "unexpected argument '8000'"],
])('"%s" is refused with status 2: %s', (line, cause) => {
  expectRefusal(line.split(' '), cause, 2);
});
