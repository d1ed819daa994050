import { setTimeout as sleep } from 'node:timers/promises';
import { press } from '../e2e/player';
import type { Row } from './rows';
import { dataFolderWith, Subject } from './subject';

/** Longer than the audio device stays open after the last sound. */
const SETTLE_MS = 8000;
const WATCH_MS = 15_000;

/** In percent of one core. */
async function idleLoad(subject: Subject): Promise<number> {
  await sleep(SETTLE_MS);
  const before = subject.processorMs();
  await sleep(WATCH_MS);
  const load = (100 * (subject.processorMs() - before)) / WATCH_MS;
  await subject.stop();
  return load;
}

export async function measureIdle(): Promise<Row[]> {
  const bare = await idleLoad(new Subject('bare'));
  const game = new Subject('game', dataFolderWith({ tune: 0 }));
  await game.drive((page) => press(page, 'Solo'));
  const ours = await idleLoad(game);
  return [
    {
      measure: 'Processor on an idle menu',
      ours: `${ours.toFixed(1)}%`,
      baseline: `${bare.toFixed(1)}%`,
      target: 'under 3% of a core more',
      met: ours - bare < 3,
    },
  ];
}
