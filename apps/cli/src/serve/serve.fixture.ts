import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { RoomClient } from '@longbar/match';
import { dial } from '@longbar/net';
import { expect, onTestFinished, vi } from 'vitest';
import { startLongbar } from '../longbar.fixture';

export async function startServing(args, start = startLongbar) {
  const child = start(['serve', '--port', '0', ...args]);
  const [lines, errors] = [[], []];
  createInterface(child.stderr).on('line', (line) => errors.push(line));
  await once(
    createInterface(child.stdout).on('line', (line) => lines.push(line)),
    'line',
  );
  return { child, lines, errors, address: lines[0] };
}

export const eventually = (check) => vi.waitFor(check, 30_000);
export const savedIn = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** A guest that dials again when its link goes. */
export async function stay(address, introduction) {
  const client = new RoomClient({ dial, address, now: () => performance.now(), introduction });
  const ticking = setInterval(() => client.tick(), 100);
  onTestFinished(() => clearInterval(ticking));
  await eventually(() => expect(client.membership).toBeTruthy());
  return client;
}

export async function concede(loser, winner) {
  for (const client of [loser, winner]) client.send({ type: 'ready', ready: true });
  await eventually(() => expect(loser.isRunning).toBe(true));
  loser.concede();
  for (const client of [loser, winner]) await eventually(() => expect(client.phase.kind).toBe('result'));
}
