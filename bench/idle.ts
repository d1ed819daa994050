import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, press } from '../e2e/player';
import type { Row } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

/** Longer than the audio device stays open after the last sound. */
const SETTLE_MS = 8000;
const WATCH_MS = 15_000;

/** In percent of one core. */
async function idleLoad(app: RunningApp): Promise<number> {
  await sleep(SETTLE_MS);
  const before = app.processorMs();
  await sleep(WATCH_MS);
  const load = (100 * (app.processorMs() - before)) / WATCH_MS;
  await app.stop();
  return load;
}

export async function measureIdle(): Promise<Row[]> {
  const bare = await idleLoad(new RunningApp('bare'));
  const game = new RunningApp('game', dataFolderWith({ tune: 0 }));
  await game.drive((page) => press(page, 'Solo'));
  const ours = await idleLoad(game);
  return [
    [
      'Processor on an idle menu',
      `${ours.toFixed(1)}%`,
      `${bare.toFixed(1)}%`,
      'under 3% of a core more',
      ours - bare < 3,
    ],
  ];
}

/** The presses that lead to each screen. */
const SCREENS = {
  title: [],
  'a game at level 19': ['Solo', 'Start'],
  'a lobby of two': ['Host', 'Open the room', 'Organise', 'Guests', 'Seat a CPU', 'Done'],
};
const SCREEN_MS = 6000;

async function loadOn(presses: string[], lowestLatency: boolean): Promise<number> {
  const settings = { name: 'Ada', port: await freePort(), solo: { level: 19, seed: '114104' } };
  const app = new RunningApp('game', dataFolderWith(settings, { lowestLatency }));
  await app.place(0, 0);
  await app.drive((page) => press(page, ...presses));
  await sleep(1000);
  const before = app.processorMs();
  await sleep(SCREEN_MS);
  const load = (100 * (app.processorMs() - before)) / SCREEN_MS;
  await app.stop();
  return load;
}

/** Two launches of one screen differ by about as much as the target allows. */
export async function measureLowestLatencyLoad(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [screen, presses] of Object.entries(SCREENS)) {
    const [usual, lowest] = [await loadOn(presses, false), await loadOn(presses, true)];
    const figures = [`${lowest.toFixed(1)}%`, `${usual.toFixed(1)}% by default`] as const;
    rows.push([
      `Lowest latency: processor, ${screen}`,
      ...figures,
      'at most 1.1 times, or a point more',
      lowest <= Math.max(1.1 * usual, usual + 1),
    ]);
  }
  return rows;
}
