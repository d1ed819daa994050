import { setTimeout as sleep } from 'node:timers/promises';
import { press } from '../e2e/player';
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
