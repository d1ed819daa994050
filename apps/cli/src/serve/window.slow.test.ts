import { expect, test } from 'vitest';
import { expectRefusal, fileWith, startLongbar } from '../longbar.fixture';
import { eventually, savedIn, startServing } from './serve.fixture';

test('CPUs play a window, and each game is in the results', async () => {
  const results = `${fileWith('')}.json`;
  const flags = '--format knockout --seeding window --window 0.2 --rank-by over:40 --cut 2 --players 3 --level 29';
  const { address } = await startServing([...flags.split(' '), '--results', results]);
  startLongbar(['cpu', '--join', address.replace('http://', ''), '--count', '3', '--strength', '1']);
  await eventually(() =>
    expect(savedIn(results).window?.map(({ scores }) => scores.length > 0)).toEqual([true, true, true]),
  );
  expect(savedIn(results).standings).toHaveLength(3);
}, 60_000);

test.each([
  ['--format qualifier --window 0', '--window is "0"; use minutes above 0 and up to 240'],
  ['--format qualifier --window 1e1', '--window is "1e1"'],
  ['--format qualifier --rank-by over:', 'use best, best-three, or over:SCORE'],
  ['--format qualifier --cut 4', 'nothing follows --format qualifier'],
  ['--format knockout --rank-by best', '--rank-by needs a qualifying window; add --seeding window'],
  ['--format race --seeding window', 'race has no seeds'],
])('serve %s is refused: %s', (flags, cause) => {
  expectRefusal(['serve', ...flags.split(' ')], cause);
});
