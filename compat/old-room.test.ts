import { readFileSync } from 'node:fs';
import { Client } from '@longbar/match';
import { expect, test } from 'vitest';

/**
 * Bob's side of a game in a release-1 room, in which he takes attack rows and tops out. Each line has its time, and one
 * of: a message from the `room`, a message from the `client`, or what its owner did (`ready`, `step`, `tick`).
 */
const TRAFFIC = readFileSync(new URL('room-traffic.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('the recorded traffic of a protocol-1 room takes the client through a game', () => {
  let now = 0;
  let listener = null;
  const sent = [];
  const dial = (_, given) => {
    listener = given;
    return { send: (text) => sent.push(JSON.parse(text)), close: () => {} };
  };
  const client = new Client({ dial, address: 'room', now: () => now, introduction: { name: 'Bob' } });
  listener.opened();
  const phases = new Set();
  for (const { at, room: message, ready, step, tick } of TRAFFIC) {
    now = at;
    if (message) listener.received(JSON.stringify(message));
    if (ready) client.send({ type: 'ready', ready });
    if (step !== undefined) client.step(step);
    if (tick) client.tick();
    if (message?.room) {
      expect(client.state).toMatchObject({ kind: 'present', visit: { id: 2, room: message.room } });
      phases.add(client.state.visit.room.phase.kind);
    }
    if (message?.type === 'snapshot') expect(client.state.visit.table.snapshots[0]).toMatchObject(message.snapshot);
    if (message?.type === 'recording')
      expect(client.state.visit.table.recordings[message.seat]).toMatchObject(message.recording);
  }

  expect([...phases]).toEqual(['lobby', 'countdown', 'playing', 'checking', 'result']);
  // A later client may add fields, which a protocol-1 room ignores.
  expect(sent).toMatchObject(TRAFFIC.flatMap((line) => line.client ?? []));
  expect(sent.find(({ type }) => type === 'finish').recording.attacks).not.toEqual([]);
});
