import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { RoomClient, scheduleOf } from '@longbar/match';
import { dial } from '@longbar/net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TestRoom } from '../../../../packages/match/src/room.fixture';
import { CLI } from '../../../../scripts/setup/build.mjs';
import { buildOnce, expectRefusal, fileWith, startLongbar } from '../longbar.fixture';
import { concede, eventually, savedIn, startServing, stay } from './serve.fixture';

function join(address, introduction) {
  const client = new RoomClient({ dial, address, now: () => 0, introduction });
  return new Promise((resolve) => client.subscribe(() => resolve(client)));
}

test('it prints the address of a room that serves the game, where the first to give the PIN is the host', async () => {
  await buildOnce(['game']);
  const { address } = await startServing(['--host', '127.0.0.1', '--pin', '4821']);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  const page = await fetch(address);
  expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  expect(await page.text()).toContain('<title>Longbar</title>');
  expect((await join(address, { name: 'Eve' })).status.cause).toEqual({ reason: 'pin-needed' });
  const { membership } = await join(address, { name: 'Ann', pin: '4821' });
  expect(membership.room.host).toBe(membership.id);
});

test('each option of a new room reaches the room', async () => {
  const flags = '--format knockout --level 18 --first-to 2 --final-first-to 3 --seeding hand --races 4 --pairs 5';
  const { address } = await startServing([...flags.split(' '), '--minutes', '1', '--title=-Cup-']);
  expect((await join(address, { name: 'Ann' })).membership.room.options).toMatchObject({
    ...{ level: 18, firstTo: 2, limit: 3606 },
    plan: { format: 'knockout', finalFirstTo: 3, seeding: 'hand', races: 4, pairs: 5, title: '-Cup-' },
  });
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

test('a signal that comes while it is still opening its files stops it too', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows cannot send Ctrl+C to another process');
  const state = fileWith('');
  const folder = watch(dirname(state));
  onTestFinished(() => folder.close());
  const child = startLongbar(['serve', '--port', '0', '--state', state]);
  await new Promise((locked) => folder.on('change', (_, name) => name === `${basename(state)}.lock` && locked()));
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('it tells on standard error when the machine joins a network or leaves it', async ({ skip }) => {
  const cable = 'link add eth0 type veth peer name eth1';
  skip(spawnSync('unshare', ['-rn', 'nsenter', 'ip', ...cable.split(' ')]).status !== 0, 'no network namespaces here');
  // In a network namespace of its own, from which nothing can leave.
  const env = { ...process.env, LONGBAR_NETWORK: '' };
  const child = spawn('unshare', ['-rn', process.execPath, CLI, 'serve'], { env });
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

test('with --state, members, standings and the series score outlast a kill and a Ctrl+C', async () => {
  const file = fileWith('');
  let { child, address } = await startServing(['--state', file]);
  const ann = await stay(address, { name: 'Ann' });
  const bob = await stay(address, { name: 'Bob' });
  for (const firstTo of [1, 3]) {
    ann.send({ type: 'options', options: { ...ann.membership.room.options, firstTo } });
    await eventually(() => expect(bob.membership.room.options.firstTo).toBe(firstTo));
    await concede(bob, ann);
  }
  await eventually(() => expect(savedIn(file)).toMatchObject({ matches: [{ wins: [1, 0], playing: false }] }));
  const { room, event } = ann.membership;
  const { id, host, options, matches } = room;
  expect(matches).toMatchObject([{ players: [1, 2], wins: [1, 0] }]);
  expect(scheduleOf(event).standings).toMatchObject([
    { name: 'Ann', wins: 1 },
    { name: 'Bob', losses: 1 },
  ]);
  const members = ['Ann', 'Bob'].map((name) => ({ name, connected: true }));

  for (const signal of ['SIGKILL', 'SIGINT']) {
    child.kill(signal);
    await once(child, 'close');
    await eventually(() => expect([ann.isCutOff, bob.isCutOff]).toEqual([true, true]));
    const next = await startServing(['--state', file, '--port', new URL(address).port]);
    child = next.child;
    await eventually(() => {
      expect([ann.isCutOff, bob.isCutOff]).toEqual([false, false]);
      expect(bob.membership).toMatchObject({ room: { id, host, options, matches, members }, event });
      expect(next.errors[0]).toBe(`Carrying on the room that was saved in ${file}.`);
    });
  }
}, 120_000);

const HOSTED = new TestRoom({ key: 'key', pin: '1111' });
HOSTED.join('Ann', { key: 'key' });
const SAVED = { ...JSON.parse(HOSTED.saves.at(-1)), id: 'party' };

test.each([
  [[], '1111'],
  [['--pin', '2222'], '2222'],
])('a room that the desktop app saved belongs to nobody, and with %j its PIN is %s', async (args, pin) => {
  const file = fileWith(JSON.stringify(SAVED));
  const { address } = await startServing(['--state', file, ...args]);
  expect((await join(address, { name: 'Bob', pin })).membership.room).toMatchObject({ id: 'party', owner: null });
  await eventually(() => expect(savedIn(file)).toMatchObject({ key: null, owner: null, pin, firstPin: pin }));
});

test('a state that cannot be saved is reported once, the room goes on, and stopping it then gives 1', async ({
  skip,
}) => {
  skip(process.platform === 'win32', 'Windows cannot send Ctrl+C to another process');
  const folder = `${fileWith('')}-folder`;
  mkdirSync(folder);
  const { child, address, errors } = await startServing(['--state', `${folder}/room.json`]);
  await eventually(() => expect(savedIn(`${folder}/room.json`).members).toEqual([]));
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  const failures = () => errors.filter((line) => line.includes('keeps trying'));
  await join(address, { name: 'Ann' });
  await eventually(() => expect(failures()).toHaveLength(1));
  expect((await join(address, { name: 'Bob' })).membership.room).toMatchObject({ members: [{}, {}], unsaved: true });
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([1, null]);
  expect([failures().length, errors.at(-1)]).toEqual([1, expect.stringMatching(/changes unsaved.*room\.json/)]);
});

test('a roster from a spreadsheet is in the room, and its doubled name is pointed out', async () => {
  const roster = fileWith(Buffer.from('\uFEFFNr;Name\r\n1;Zoë\r\n2;Bob\r\n3;zoë\r\n', 'utf16le'));
  const { address, errors } = await startServing(['--roster', roster]);
  const { claimable } = (await join(address, { name: 'Bob' })).membership.room;
  expect(claimable.map(({ name }) => name)).toEqual(['Bob', 'Zoë']);
  await eventually(() => expect(errors[0]).toContain('more than once: Zoë'));
  expectRefusal(['serve', '--roster', fileWith(Buffer.from('Zoë', 'latin1'))], 'save it as "CSV UTF-8"');
  expectRefusal(['serve', '--roster', fileWith('Name\n')], 'it has no names');
  expectRefusal(['serve', '--roster', `${roster}.missing`], 'there is no such file');
});

test('a second room on the same state file gives 1 and says why', async () => {
  const file = fileWith('');
  await startServing(['--state', file]);
  const second = startLongbar(['serve', '--port', '0', '--state', file]);
  const [[message], [status]] = await Promise.all([once(second.stderr, 'data'), once(second, 'close')]);
  expect([status, String(message)]).toEqual([1, expect.stringContaining(`${file}: another room is running on it`)]);
});

test('the organiser’s link gives the role, the games go beside the results, and a second run keeps the first’s', async () => {
  const results = `${fileWith('')}.json`;
  const args = ['--format', 'knockout', '--players', '2', '--results', results];
  const first = await startServing(args);
  const ann = await stay(first.address, { name: 'Ann' });
  const link = await eventually(() => new URL(first.errors.join().match(/http:\S+organiser=\w+/)[0]));
  const bob = await stay(first.address, { name: 'Bob', key: link.searchParams.get('organiser') });
  expect([link.origin, bob.membership.room.host]).toEqual([first.address, bob.membership.id]);
  await concede(bob, ann);
  first.child.kill('SIGKILL');
  expect(readdirSync(results.replace('.json', '-replays'))).toEqual([expect.stringMatching(/-match\.longbar$/)]);
  const { errors } = await startServing(args);
  const aside = await eventually(() => errors.join('\n').match(/which are now in (.+-\d{4}-\d\d-\d\d-\d{4}\.json)/)[1]);
  expect(savedIn(aside)).toMatchObject({ finished: true, winners: ['Ann'] });
});

test.each([
  ['it is not the state of a Longbar room', '{"version":1,"scores":[]}'],
  ['it is a room of version 3, and this Longbar reads up to 2', JSON.stringify({ ...SAVED, version: 3 })],
  ['it is damaged at members.0.id', JSON.stringify({ ...SAVED, members: [{}] })],
  ['it is damaged (cut off or not JSON)', JSON.stringify(SAVED).slice(0, 90)],
])('a state file is refused and left alone if %s', (cause, text) => {
  const file = fileWith(text);
  expectRefusal(['serve', '--state', file], `${file}: ${cause}`);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a folder is no state file, and the folder of one must exist', () => {
  const folder = dirname(fileWith(''));
  expectRefusal(['serve', '--state', folder], 'it is a folder, not a file');
  expectRefusal(['serve', '--state', `${folder}/missing/room.json`], 'its folder does not exist');
});

test('a state file must be readable, and its folder writable', ({ skip }) => {
  skip(!process.getuid?.(), 'permissions bind neither root nor Windows');
  const file = fileWith('');
  chmodSync(file, 0o200);
  expectRefusal(['serve', '--state', file], 'there is no permission to read it');
  const folder = `${file}-folder`;
  mkdirSync(folder, 0o500);
  expectRefusal(['serve', '--state', `${folder}/room.json`], 'no permission to write in its folder');
});

test('a port in use is named, with a way out, and earlier results stay', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  const results = fileWith('earlier');
  expectRefusal(
    ['serve', '--port', String(port), '--results', results],
    `port ${port} is in use; choose another with --port`,
  );
  expect(readFileSync(results, 'utf8')).toBe('earlier');
});

test.each([
  [['--port', '65536'], '--port is "65536"; use a number from 0 to 65535'],
  [['--port', '1e3'], '--port is "1e3"'],
  [['--port='], '--port is ""'],
  [['--host='], '--host is empty'],
  [['--state='], '--state is empty'],
  [['--pin='], '--pin must have 1 to 12 characters'],
  [['--pin', '1234567890123'], '--pin must have 1 to 12 characters'],
  [
    ['--format', 'swiss'],
    '--format is "swiss"; use winner-stays, party, race, knockout, double-elimination, round-robin, qualifier',
  ],
  [['--format', 'knockout', '--levels', '19-9'], '--levels is "19-9"; use two levels from 0 to'],
  [['--format', 'race', '--levels', '9-19'], '--levels does not apply to race'],
  [['--third-place'], '--third-place does not apply to winner-stays; leave it out, or use --format knockout'],
  [['--format', 'double-elimination', '--third-place'], '--third-place does not apply to double-elimination'],
  [['--format', 'round-robin', '--semi-first-to', '2'], 'use --format knockout or double-elimination'],
  [['--players', '33'], '--players is "33"; use a number from 2 to 32'],
  [['--level', '1.5'], '--level is "1.5"'],
  [['--results', 'no/such/folder.json'], 'its folder does not exist'],
  [['--replays', 'package.json'], 'it is not a folder'],
  [['--replays='], '--replays is empty'],
  [['--results', 'a.json', '--state', './a.json'], 'the same file'],
  [['--roster', 'a.txt', '--page', 'a.txt'], '--roster and --page name the same file'],
  [['--pin', ' 12'], '--pin has a space at one end'],
])('%j is refused: %s', (args, cause) => {
  expectRefusal(['serve', ...args], cause);
});
