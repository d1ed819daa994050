import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Locator, Page } from '@playwright/test';
import { freePort, press, untilPlaying, wellOf } from '../e2e/player';
import { PROBE } from './build-tools';
import { FRAME_MS, median, percentile, type Row, ratioRow } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

const LAUNCHES = 5;
const TAPS = 120;
/** What `probe.c` gives for a tap that changed nothing. */
const PROBE_TIMEOUT_MS = 200;
/** This seed's first pieces all enter and leave column 3 as they are tapped left and right. */
const START = { level: 0, seed: '114104' };

/** Where column 3 of a well is on the screen: x, y and height. */
function stripOf(well: Locator): Promise<number[]> {
  return well.evaluate((canvas) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [screenX + left + width * 0.35, screenY + outerHeight - innerHeight + top, height].map(Math.round);
  });
}

async function keyToPixel(strip: number[]): Promise<number> {
  const { stdout } = await promisify(execFile)(PROBE, ['keys', ...strip.map(String), String(TAPS)]);
  const latency = median(stdout.trim().split('\n').map(Number));
  if (latency >= PROBE_TIMEOUT_MS) throw new Error('The probe saw no tap change the screen');
  return latency;
}

async function measureAlone(app: RunningApp, begin: (page: Page) => Promise<number[]>): Promise<number> {
  await app.place(0, 0);
  const latency = await keyToPixel(await app.drive(begin));
  await app.stop();
  return latency;
}

/** Two apps on one screen. The keys go to the guest, and each figure is measured in a separate game. */
async function measureMatch(): Promise<{ own: number; opponents: number }> {
  const port = await freePort();
  const host = new RunningApp('game', dataFolderWith({ name: 'Ada', port, hosting: START }));
  await host.place(0, 480);
  const guest = new RunningApp('game', dataFolderWith({ name: 'Ben', address: `127.0.0.1:${port}` }));
  await guest.place(890, 0);
  const watchOn = async (app: RunningApp): Promise<number> => {
    const strip = await app.drive(async (page) => {
      await untilPlaying(page, 'Ben');
      return stripOf(wellOf(page, 'Ben'));
    });
    return keyToPixel(strip);
  };
  await host.drive((page) => press(page, 'Host', 'Open the room'));
  await guest.drive((page) => press(page, 'Join', 'Join', 'Ready'));
  await host.drive((page) => press(page, 'Ready'));
  const own = await watchOn(guest);
  await guest.drive((page) => press(page, /(Menu|Pause)$/, 'Concede', 'Concede', 'Rematch'));
  await host.drive((page) => press(page, 'Rematch'));
  await sleep(1000);
  const opponents = await watchOn(host);
  await Promise.all([host.stop(), guest.stop()]);
  return { own, opponents };
}

export async function measureLatency(): Promise<Row[]> {
  const runs: { bare: number; solo: number; own: number; opponents: number }[] = [];
  while (runs.length < LAUNCHES) {
    const bare = await measureAlone(new RunningApp('bare'), (page) => stripOf(page.locator('canvas')));
    const solo = await measureAlone(new RunningApp('game', dataFolderWith({ solo: START })), async (page) => {
      await press(page, 'Solo', 'Start');
      return stripOf(wellOf(page));
    });
    runs.push({ bare, solo, ...(await measureMatch()) });
  }
  const column = (name: keyof (typeof runs)[number]): string =>
    `${runs.map((run) => run[name].toFixed(1)).join(', ')} ms`;
  const nearBare = (measure: string, name: 'solo' | 'own'): Row => [
    measure,
    column(name),
    column('bare'),
    'at most 1.25 times, each',
    runs.every((run) => run[name] <= 1.25 * run.bare),
  ];
  return [
    nearBare('Key to pixel, solo', 'solo'),
    nearBare('Key to pixel, in a match', 'own'),
    [
      "Key to the opponent's pixel",
      column('opponents'),
      column('own'),
      'at most 1.5 frames more',
      runs.every(({ own, opponents }) => opponents <= own + 1.5 * FRAME_MS),
    ],
  ];
}

const LEVELS = [0, 19, 29];
const SHIFTS = 100;

async function timeShifts(level: number, lowestLatency: boolean): Promise<number[]> {
  const app = new RunningApp('game', dataFolderWith({ solo: { level } }, { lowestLatency }));
  await app.place(0, 0);
  const well = await app.drive(async (page) => {
    await press(page, 'Solo', 'Start');
    return wellOf(page).evaluate((canvas) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      return [screenX + left, screenY + outerHeight - innerHeight + top, width / 10].map(Math.round);
    });
  });
  const { stdout } = await promisify(execFile)(PROBE, ['shifts', ...[...well, SHIFTS].map(String)]);
  await app.stop();
  return stdout.trim().split('\n').map(Number);
}

/** A sideways move at each level, in one launch each. Level 0 is the baseline of the others. */
export async function measureLevels(): Promise<Row[]> {
  const rows: Row[] = [];
  let slow = Number.NaN;
  for (const level of LEVELS) {
    const [usual, lowest] = [await timeShifts(level, false), await timeShifts(level, true)];
    if (level === 0) slow = median(usual);
    else rows.push(ratioRow(`Shift to pixel, level ${level}`, [median(usual), slow], ' ms', 1.3, 'at level 0'));
    const tails: [number, number] = [percentile(lowest, 0.95), percentile(usual, 0.95)];
    rows.push(ratioRow(`Lowest latency, level ${level}, p95`, tails, ' ms', 0.5, 'by default'));
  }
  return rows;
}
