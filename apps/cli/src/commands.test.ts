import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { HELP } from './help';
import { longbar } from './longbar.fixture';

test.each([
  [['--version'], version],
  [['--help'], HELP.longbar],
  [['drop', 'games.txt', '-h'], HELP.drop],
  [['help', 'simulate'], HELP.simulate],
])('%j answers on standard output', (args, text) => {
  expect(longbar(args)).toEqual({ status: 0, stdout: `${text}\n`, stderr: '' });
});

test.each([
  [['dorp'], /^longbar: Unknown command 'dorp'; use drop, simulate, verify/],
  [['--fast'], /^longbar: Unknown option '--fast'/],
  [['drop', '--shwo'], /^longbar drop: Unknown option '--shwo'. See "longbar drop --help".\n$/],
])('%j is refused with the reason and status 2', (args, reason) => {
  expect(longbar(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(reason) });
});
