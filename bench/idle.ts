import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, press } from '../e2e/player';
import type { Row } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

/** In milliseconds. An idle app settles for longer than the audio device stays open after the last sound. */
const IDLE = { settle: 8000, watch: 15_000 };
const SCREEN = { settle: 1000, watch: 6000 };

/** In percent of one core. Stops the app. */
async function loadOf(app: RunningApp, { settle, watch }: typeof IDLE): Promise<number> {
  await sleep(settle);
  const before = app.processorMs();
  await sleep(watch);
  const load = (100 * (app.processorMs() - before)) / watch;
  await app.stop();
  return load;
}

export async function measureIdle(): Promise<Row[]> {
  const bare = await loadOf(new RunningApp('bare'), IDLE);
  const game = new RunningApp('game', dataFolderWith({ tune: 0 }));
  await game.drive((page) => press(page, 'Solo'));
  const ours = await loadOf(game, IDLE);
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

async function loadOn(presses: string[], lowestLatency: boolean): Promise<number> {
  const settings = { name: 'Ada', port: await freePort(), solo: { level: 19, seed: '114104' } };
  const app = new RunningApp('game', dataFolderWith(settings, { lowestLatency }));
  await app.place(0, 0);
  await app.drive((page) => press(page, ...presses));
  return loadOf(app, SCREEN);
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
