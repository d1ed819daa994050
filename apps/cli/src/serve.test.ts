import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { RoomClient } from '@longbar/match';
import { dial } from '@longbar/net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LONGBAR, startLongbar } from './longbar.fixture';
import { serve } from './serve';

function join(address, introduction) {
  const client = new RoomClient({ dial, address, now: () => 0, introduction });
  return new Promise((resolve) => client.subscribe(() => resolve(client)));
}

async function startServing(args) {
  const child = startLongbar(['serve', '--port', '0', ...args]);
  const lines = [];
  await once(
    createInterface(child.stdout).on('line', (line) => lines.push(line)),
    'line',
  );
  return { child, lines, address: lines[0] };
}

test('it prints the address of a room, where the first to give the PIN is the host', async () => {
  const { address } = await startServing(['--pin', '4821']);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  expect((await join(address, { name: 'Eve' })).status.cause).toEqual({ reason: 'pin-needed' });
  const { membership } = await join(address, { name: 'Ann', pin: '4821' });
  expect(membership.room.host).toBe(membership.id);
});

test('Ctrl+C tells the guests and stops it cleanly, with nothing more on stdout', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows cannot send Ctrl+C to another process');
  const { child, lines, address } = await startServing([]);
  const ann = await join(address, { name: 'Ann' });
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(lines).toEqual([address]);
  await vi.waitFor(() => expect(ann.status.cause).toEqual({ reason: 'closed' }), 30_000);
});

test('it tells on standard error when the machine joins a network or leaves it', async ({ skip }) => {
  const cable = 'link add eth0 type veth peer name eth1';
  skip(spawnSync('unshare', ['-rn', 'nsenter', 'ip', ...cable.split(' ')]).status !== 0, 'no network namespaces here');
  // In a network namespace of its own, from which nothing can leave.
  const env = { ...process.env, LONGBAR_NETWORK: '' };
  const child = spawn('unshare', ['-rn', process.execPath, ...LONGBAR, 'serve'], { env });
  onTestFinished(() => child.kill());
  const [out, errors] = [child.stdout, child.stderr].map((stream) => {
    const lines = [];
    createInterface(stream).on('line', (line) => lines.push(line));
    return lines;
  });
  const tells = (text) => vi.waitFor(() => expect(errors.at(-1)).toMatch(text), 30_000);
  const enter = ['--target', String(child.pid), '--user', '--preserve-credentials', '--net', 'ip'];
  const ip = (words) => execFileSync('nsenter', [...enter, ...words.split(' ')]);

  await tells('on no network');
  for (const words of [cable, 'address add 10.0.0.5/24 dev eth0', 'link set eth0 up', 'link set eth1 up']) ip(words);
  await tells(/now at http:\/\/10\.0\.0\.5:7777$/);
  ip('link set eth1 down');
  await tells('on no network');
  expect(out).toEqual(['http://127.0.0.1:7777']);
});

test('a port in use is named, with a way out', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  await expect(serve(['--port', String(port)])).rejects.toThrow(`port ${port} is in use; choose another with --port`);
});

test.each([
  [['--port', '65536'], '--port is "65536"; use a number from 0 to 65535'],
  [['--port', '1e3'], '--port is "1e3"'],
  [['--port='], '--port is ""'],
  [['--host='], '--host is empty'],
  [['--pin='], '--pin must have 1 to 12 characters'],
  [['--pin', '1234567890123'], '--pin must have 1 to 12 characters'],
  [['8000'], "Unexpected argument '8000'"],
])('%j is refused: %s', async (args, cause) => {
  await expect(serve(args)).rejects.toThrow(cause);
});
