import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Locator, Page } from '@playwright/test';
import { freePort, press, untilPlaying, wellOf } from '../e2e/player';
import { FRAME_MS, list, median, type Row } from './rows';
import { dataFolderWith, Subject } from './subject';
import { PROBE } from './workshop';

const LAUNCHES = 5;
const TAPS = 120;
/** What `probe.c` gives for a tap that changed nothing. */
const PROBE_PATIENCE_MS = 200;
/** Its first pieces all enter and leave column 3 as they are tapped left and right. */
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
  if (latency >= PROBE_PATIENCE_MS) throw new Error('The probe saw no tap change the screen');
  return latency;
}

async function measureAlone(subject: Subject, begin: (page: Page) => Promise<number[]>): Promise<number> {
  await subject.place(0, 0);
  const latency = await keyToPixel(await subject.drive(begin));
  await subject.stop();
  return latency;
}

/** Two apps on one screen. The guest has the keys, and each figure has a game of its own. */
async function measureMatch(): Promise<{ own: number; opponents: number }> {
  const port = await freePort();
  const host = new Subject('game', dataFolderWith({ name: 'Ada', port, hosting: START }));
  await host.place(0, 480);
  const guest = new Subject('game', dataFolderWith({ name: 'Ben', address: `127.0.0.1:${port}` }));
  await guest.place(890, 0);
  const watchOn = async (subject: Subject): Promise<number> => {
    const strip = await subject.drive(async (page) => {
      await untilPlaying(page, 'Ben');
      return stripOf(wellOf(page, 'Ben'));
    });
    return keyToPixel(strip);
  };
  await host.drive((page) => press(page, 'Host', 'Open the room', 'Ready'));
  await guest.drive((page) => press(page, 'Join', 'Join', 'Ready'));
  const own = await watchOn(guest);
  await guest.drive((page) => press(page, /Menu$/, 'Concede', 'Rematch'));
  await host.drive((page) => press(page, 'Rematch'));
  await sleep(1000);
  const opponents = await watchOn(host);
  await Promise.all([host.stop(), guest.stop()]);
  return { own, opponents };
}

export async function measureLatency(): Promise<Row[]> {
  const runs: { bare: number; solo: number; own: number; opponents: number }[] = [];
  while (runs.length < LAUNCHES) {
    const bare = await measureAlone(new Subject('bare'), (page) => stripOf(page.locator('canvas')));
    const solo = await measureAlone(new Subject('game', dataFolderWith({ solo: START })), async (page) => {
      await press(page, 'Solo', 'Start');
      return stripOf(wellOf(page));
    });
    runs.push({ bare, solo, ...(await measureMatch()) });
  }
  const column = (name: keyof (typeof runs)[number]): string =>
    list(
      runs.map((run) => run[name]),
      1,
      'ms',
    );
  const nearBare = (measure: string, name: 'solo' | 'own'): Row => ({
    measure,
    ours: column(name),
    baseline: column('bare'),
    target: 'at most 1.25 times, each',
    met: runs.every((run) => run[name] <= 1.25 * run.bare),
  });
  return [
    nearBare('Key to pixel, solo', 'solo'),
    nearBare('Key to pixel, in a match', 'own'),
    {
      measure: "Key to the opponent's pixel",
      ours: column('opponents'),
      baseline: column('own'),
      target: 'at most 1.5 frames more',
      met: runs.every(({ own, opponents }) => opponents <= own + 1.5 * FRAME_MS),
    },
  ];
}
