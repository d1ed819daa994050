import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test, vi } from 'vitest';
import { fileWith, startLongbar } from '../longbar.fixture';
import { serve } from '../serve/serve';
import { cpu } from './cpu';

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
  await expect(cpu(['--join', address])).rejects.toThrow('the room has a PIN');
  child.kill();
  await once(child, 'close');
  await expect(cpu(['--join', address])).rejects.toThrow('no room is open there');
});

test.each([
  [cpu, [], 'give --join'],
  [cpu, ['--seed', 'A0880'], 'six hex digits'],
  [cpu, ['--seed', 'A08809', '--cap', 'triple'], '--cap is "triple"; use halt, double'],
  [cpu, ['--seed', 'A08809', '--count', '2'], '--count needs --join'],
  [cpu, ['--join', 'localhost', '--level', '2'], 'the room sets the level'],
  [cpu, ['--join', 'localhost', '--count', '65'], '--count is "65"; use a number from 1 to 64'],
  [cpu, ['--join', 'localhost', '--strength', '0'], '--strength is "0"'],
  [serve, ['--format', 'swiss'], '--format is "swiss"; use winner-stays, race, knockout, round-robin'],
  [serve, ['--players', '33'], '--players is "33"; use a number from 2 to 32'],
  [serve, ['--level', '1.5'], '--level is "1.5"'],
  [serve, ['--results', 'no/such/folder.json'], 'its folder does not exist'],
  [serve, ['--results', 'a.json', '--state', './a.json'], 'the same file'],
])('bad flags are refused with their cause: %#', async (command, args, cause) => {
  await expect(command(args)).rejects.toThrow(cause);
});
