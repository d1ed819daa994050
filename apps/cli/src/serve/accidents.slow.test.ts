import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { bearsOut, keepReady, parseReplay, parseRoom } from '@longbar/match';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../../../../scripts/setup/build.mjs';
import { fileWith } from '../longbar.fixture';
import { eventually, savedIn, startServing, stay } from './serve.fixture';

const EVENT = ['--format', 'round-robin', '--players', '12'];
const argsFor = (folder) => [...EVENT, '--state', `${folder}/room.json`, '--results', `${folder}/cup.json`];

/** Twelve players, of whom the second of each match concedes at once. Gives the rounds whose verdict any of them has seen. */
async function crowd(address) {
  const seen = new Set();
  const clients = [];
  for (let count = 1; count <= 12; count++) {
    const client = await stay(address, { name: `P${count}` });
    client.subscribe(() => {
      const { room, event } = client.membership;
      if (client.isRunning && client.shown.own.index === 1) client.concede();
      if (client.phase?.kind === 'result') seen.add(room.round.id);
      for (const { rounds } of event.duels) seen.add(rounds[0]);
    });
    keepReady(client);
    clients.push(client);
  }
  return { seen, clients };
}

const untilMore = (seen, count = seen.size) => eventually(() => expect(seen.size).toBeGreaterThan(count));

function expectAllKept(folder, seen) {
  const { saved } = parseRoom(readFileSync(`${folder}/room.json`, 'utf8'));
  expect(saved.event.duels.map(({ rounds }) => rounds[0])).toEqual(expect.arrayContaining([...seen]));
  expect(savedIn(`${folder}/cup.json`).matches.length).toBeGreaterThanOrEqual(seen.size);
  for (const round of seen) {
    const { replay } = parseReplay(readFileSync(`${folder}/room-replays/${saved.id}-${round}-match.longbar`, 'utf8'));
    expect(replay.players.map(bearsOut)).toEqual([true, true]);
  }
  expect(readdirSync(folder).filter((name) => name.startsWith('cup-'))).toEqual([]);
}

test('a room that is killed at random moments keeps every result and game that anyone saw', async () => {
  const folder = dirname(fileWith(''));
  let { child, address } = await startServing(argsFor(folder));
  const { seen, clients } = await crowd(address);
  // A kill comes within moments of the next concession or verdict, when the room is checking and writing.
  for (const [phase, delay] of fc.sample(fc.tuple(fc.constantFrom('checking', 'result'), fc.nat(40)), {
    numRuns: 5,
    seed: 20,
  })) {
    await untilMore(seen);
    await eventually(() => expect(clients.some((client) => client.phase?.kind === 'countdown')).toBe(true));
    const running = clients.filter((client) => client.phase?.kind === 'countdown');
    await new Promise((resolve) =>
      running.map((client) => client.subscribe(() => client.phase?.kind === phase && resolve())),
    );
    await wait(delay);
    child.kill('SIGKILL');
    await once(child, 'close');
    await eventually(() => expect(clients.filter(({ status }) => status.kind === 'present')).toEqual([]));
    expectAllKept(folder, seen);
    ({ child } = await startServing([...argsFor(folder), '--port', new URL(address).port]));
  }
}, 180_000);

test('a room on a disk that fills and is freed damages no file, and ends with everything', async ({ skip }) => {
  const inside = dirname(fileWith(''));
  const mount = ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=2m tmpfs "$0" && echo && cat', inside];
  skip(spawnSync('unshare', mount).status !== 0, 'no mount namespaces here');
  const disk = spawn('unshare', mount);
  onTestFinished(() => disk.stdin.end());
  await once(disk.stdout, 'data');
  const folder = `/proc/${disk.pid}/root${inside}`;
  const enter = ['--target', String(disk.pid), '--user', '--preserve-credentials', '--mount', process.execPath, CLI];
  const { child, address, errors } = await startServing(argsFor(inside), (args) =>
    spawn('nsenter', [...enter, ...args]),
  );
  onTestFinished(() => child.kill());
  const { seen, clients } = await crowd(address);
  await untilMore(seen, 12);

  // One page is left, so that a write of the state begins to work and then runs out of space.
  expect(() => writeFileSync(`${folder}/filler`, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
  truncateSync(`${folder}/filler`, readFileSync(`${folder}/filler`).length - 4096);
  await untilMore(seen, seen.size + 6);
  expect(clients[0].membership.room.unsaved).toBe(true);
  expect(parseRoom(readFileSync(`${folder}/room.json`, 'utf8'))).toHaveProperty('saved');
  clients[0].send({ type: 'hold', match: 'all', held: true });
  await eventually(() => expect(clients[0].membership.room.matches.filter(({ playing }) => playing)).toEqual([]));

  rmSync(`${folder}/filler`);
  await eventually(() => expect(clients[0].membership.room.unsaved).toBe(false));
  expectAllKept(folder, seen);
  child.kill('SIGINT');
  expect([await once(child, 'close'), errors.join()]).toEqual([
    [0, null],
    expect.stringContaining('could be saved again'),
  ]);
}, 120_000);
