import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test, vi } from 'vitest';
import { expectRefusal, fileWith, startLongbar } from '../longbar.fixture';

async function startServing(args) {
  const child = startLongbar(['serve', ...args]);
  const [address] = await once(createInterface(child.stdout), 'line');
  return { child, address };
}

test('CPUs play a knockout to its end in a room with no window, though the room is killed halfway', async () => {
  const folder = dirname(fileWith(''));
  const path = join(folder, 'results.json');
  const args = [
    '--format',
    'knockout',
    '--players',
    '3',
    '--level',
    '29',
    '--pin',
    '1',
    '--results',
    path,
    '--state',
    join(folder, 'room.json'),
  ];
  const first = await startServing([...args, '--port', '0']);
  const cpus = startLongbar(['cpu', '--join', first.address, '--count', '3', '--strength', '3', '--pin', '1']);
  const results = (wanted) =>
    vi.waitFor(() => expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject(wanted), {
      timeout: 100_000,
      interval: 200,
    });
  await results({ finished: false, matches: [{ stage: 1 }] });
  first.child.kill('SIGKILL');
  await once(first.child, 'close');
  await startServing([...args, '--port', new URL(first.address).port]);
  await results({ finished: true, standings: [{ place: 1 }, { place: 2 }, { place: 3 }], matches: { length: 2 } });
  const { standings, matches } = JSON.parse(readFileSync(path, 'utf8'));
  expect(standings.map(({ name }) => name).sort()).toEqual(['CPU 3', 'CPU 3 B', 'CPU 3 C']);
  expect([matches[1].winner, matches.map(({ ruling }) => ruling)]).toEqual([standings[0].name, [undefined, undefined]]);
  cpus.kill();
}, 240_000);

test('a CPU that cannot get in says why', async () => {
  const { address, child } = await startServing(['--port', '0', '--pin', '1']);
  expectRefusal(['cpu', '--join', address], 'the room has a PIN');
  child.kill();
  await once(child, 'close');
  expectRefusal(['cpu', '--join', address], 'no room is open there');
});

test.each([
  [[], 'give --join'],
  [['--seed', 'A0880'], 'six hex digits'],
  [['--seed', 'A08809', '--cap', 'triple'], '--cap is "triple"; use halt, double'],
  [['--seed', 'A08809', '--count', '2'], '--count needs --join'],
  [['--join', 'localhost', '--level', '2'], 'the room sets the level'],
  [['--join', 'localhost', '--count', '65'], '--count is "65"; use a number from 1 to 64'],
  [['--seed', 'A08809', '--taps', '10'], '--taps needs --strength 5'],
  [['--seed', 'A08809', '--strength', '5', '--taps', '31'], '--taps is "31"; use das, or taps a second from 5 to 30'],
  [['--join', 'localhost', '--strength', '0'], '--strength is "0"'],
])('%j is refused: %s', (args, cause) => {
  expectRefusal(['cpu', ...args], cause);
});
