import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, quit, test } from './app';
import { namesIn, seats } from './parts';
import { host, join, pileUp, readVerdict, untilPlaying } from './player';

test('two apps on one data folder play each other, and lose no row and no replay', async ({ launch }) => {
  const { app: first, page: ada, dataDir } = await launch();
  const { app: second, page: ben } = await launch({ dataDir });
  await join(ben, 'Ben', await host(ada, 'Ada', { mode: 'B', level: 9, height: 5 }));
  for (const page of [ada, ben]) await expect(namesIn(seats(page))).toHaveText(['Ada', 'Ben']);
  for (let round = 0; round < 2; round++) {
    for (const page of [ada, ben]) await page.keyboard.press('Enter');
    await Promise.all([untilPlaying(ada, 'Ada'), untilPlaying(ben, 'Ben')]);
    await Promise.all([pileUp(ada), pileUp(ben)]);
    expect(await readVerdict(ben)).toEqual(await readVerdict(ada));
  }
  await Promise.all([quit(first), quit(second)]);

  const read = (name: string) => JSON.parse(readFileSync(joinPath(dataDir, name), 'utf8'));
  const games: { id: string; opponent: string; outcome: string }[] = read('history.json').games;
  const replays: { id: string }[] = read('replays.json').replays;
  expect(games.map(({ opponent }) => opponent).sort()).toEqual(['Ada', 'Ada', 'Ben', 'Ben']);
  expect(games.map(({ outcome }) => outcome)).not.toContain('unknown');
  expect(replays.map(({ id }) => id).sort()).toEqual(games.map(({ id }) => id).sort());
  for (const { id } of replays) expect(read(`replays/${id}.longbar`).players).toHaveLength(2);
});
