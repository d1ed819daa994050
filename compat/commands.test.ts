import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { bin, version } from '../package.json';
import outputs from './command-outputs.json';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const LONGBAR = pathOf(`../${bin.longbar}`);

function longbar(args, input = '') {
  const options = { input, cwd: pathOf('data-folder'), encoding: 'utf8', timeout: 50_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [LONGBAR, ...args], options);
  return { status, stdout, stderr };
}

beforeAll(() => void execFileSync(process.execPath, [pathOf('../scripts/build.mjs')], { stdio: 'pipe' }), 300_000);

test.each(outputs)('$name', ({ args, input, encoding, output }) => {
  expect(longbar(args, Buffer.from(input, encoding))).toEqual(output);
});

test.each(['--version', '-v'])('%s prints the bare version', (flag) => {
  expect(longbar([flag])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

const OVERVIEW = ['serve', 'verify', 'simulate', 'drop', '--help', '--version'];

test.each([
  [['--help'], OVERVIEW],
  [['-h'], OVERVIEW],
  [['help'], OVERVIEW],
  [
    ['serve', '--help'],
    ['longbar serve', '--port', '--host', '--pin'],
  ],
  [
    ['drop', 'games.txt', '-h'],
    ['longbar drop', '--show'],
  ],
  [['verify', '--help'], ['longbar verify']],
  [['help', 'simulate'], 'name inputs pieces seed field region mode level height phase held'.split(' ')],
])('%j is help on standard output', (args, names) => {
  const { status, stdout, stderr } = longbar(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(names.filter((name) => !stdout.includes(name))).toEqual([]);
});

test.each([
  [['dorp'], 2, 'dorp'],
  [['help', 'dorp'], 2, 'dorp'],
  [['--fast'], 2, '--fast'],
  [['drop', '--shwo'], 2, '--shwo'],
  [['simulate', '--show'], 2, '--show'],
  [['verify', '--all'], 2, '--all'],
  [['serve', '--port'], 2, '--port'],
  [['serve', '8000'], 2, '8000'],
  [['serve', '--port', '65536'], 1, '--port'],
  [['serve', '--port=1e3'], 1, '--port'],
  [['serve', '--host='], 1, '--host'],
  [['serve', '--pin='], 1, '--pin'],
  [['serve', '--pin', '1234567890123'], 1, '--pin'],
])('%j ends with status %i, and names %s on standard error', (args, status, cause) => {
  expect(longbar(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
});

test('serve prints the address of a room that serves the game, asks for its PIN and holds its port', async () => {
  const child = spawn(process.execPath, [LONGBAR, 'serve', '--port', '0', '--host', '127.0.0.1', '--pin', '4821']);
  onTestFinished(() => child.kill());
  const [address] = await once(createInterface(child.stdout), 'line');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);

  const page = await fetch(address);
  expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  expect(await page.text()).toContain('<title>Longbar</title>');

  const socket = new WebSocket(address);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: 1, name: 'Eve' }));
  expect(JSON.parse(await once(socket, 'message').then(([data]) => data))).toMatchObject({ reason: 'pin-needed' });

  const { port } = new URL(address);
  expect(longbar(['serve', '--port', port])).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(port) });
});
