import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { replayed, resultOf } from '@longbar/engine';
import { expect, onTestFinished, test } from 'vitest';
import exportedValues from './exported-values.json';
import { Player, roomInProcess, roomOnPort } from './program.fixture';

test.each(Object.entries(exportedValues))('%s exports every value that it did in release 1', async (name, values) => {
  const exported = await import(name);
  expect(values.filter((value) => exported[value] === undefined)).toEqual([]);
});

test.each([
  ['in its own process', roomInProcess],
  ['on a port', roomOnPort],
])('a release-1 program plays a game in a room %s', async (_, open) => {
  let time = 0;
  const now = () => time;
  const venue = await open(
    now,
    fileURLToPath(new URL('../apps/game/src/storage/released/1.0.0/data-folder', import.meta.url)),
  );
  onTestFinished(() => venue.close());
  const players = [];
  async function until(done) {
    for (const limit = time + 300_000; !done(); time += 16) {
      if (time > limit) throw new Error(`Five minutes passed without ${done}`);
      for (const player of players) player.frame();
      venue.tick();
      await sleep(1);
    }
  }

  for (const [name, lines] of Object.entries({ Ann: 2, Bob: 0 })) {
    players.push(new Player(venue, now, name, lines));
    await expect.poll(() => players.at(-1).client.state.kind, { timeout: 30_000 }).toBe('present');
  }
  const [ann, bob] = players;
  for (const player of players) player.ready();
  await until(() => ann.verdict && bob.verdict);

  const results = players.map(({ game }) => resultOf(game));
  expect(ann.verdict).toMatchObject({ winner: 0, reason: 'score', results, wins: [1, 0], seriesOver: true });
  expect(bob.verdict).toEqual(ann.verdict);
  expect(bob.ownSnapshot).toMatchObject({ ending: 'topout', lines: 0 });
  expect(bob.snapshotsSeen).toBeGreaterThan(0);
  expect(bob.recordings.map((recording) => resultOf(replayed(recording).game))).toEqual(results);

  bob.client.leave();
  expect(bob.farewell).toEqual({ reason: 'left' });
  await until(() => ann.room.members.length === 1);
  await venue.close();
  await until(() => ann.farewell);
  expect(ann.farewell).toEqual({ reason: 'closed' });
  expect([...new Set(ann.kinds)]).toEqual(['present', 'gone']);
});
