import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROBE } from './build-tools';
import { median, type Row, ratioRow } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

const LAUNCHES = 11;
/** The colour of the focused button on the home screen, and of the bare window's square. */
const BLUE = '0040c0';

/** The time from starting the process until `BLUE` shows in the middle column of the screen. */
async function timeLaunch(which: 'game' | 'bare', dataFolder: string): Promise<number> {
  const [width = 0, height = 0] = execFileSync('xdotool', ['getdisplaygeometry'], { encoding: 'utf8' })
    .split(' ')
    .map(Number);
  const probe = spawn(PROBE, ['colour', String(width / 2), '0', String(height), BLUE]);
  const lines = createInterface({ input: probe.stdout })[Symbol.asyncIterator]();
  await lines.next();
  const start = performance.now();
  const app = new RunningApp(which, dataFolder, false);
  const { done } = await lines.next();
  const elapsed = performance.now() - start;
  await sleep(500);
  await app.stop();
  await sleep(500);
  return done ? Number.POSITIVE_INFINITY : elapsed;
}

export async function measureLaunch(): Promise<Row[]> {
  const folders = { game: dataFolderWith({}), bare: dataFolderWith({}) };
  const times: Record<keyof typeof folders, number[]> = { game: [], bare: [] };
  while (times.game.length < LAUNCHES) {
    for (const which of ['bare', 'game'] as const) times[which].push(await timeLaunch(which, folders[which]));
  }
  return [ratioRow('Launch to the home screen', [median(times.game), median(times.bare)], ' ms', 1.3)];
}
