import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_OPTIONS, DEFAULT_PLAN, type Format, LIMITS, type Options } from '@longbar/match';
import { join, press } from '../e2e/player';
import { bareRelay } from './bare-relay';
import { Crowd } from './crowd';
import { logFrames, readFrames } from './frame-log';
import { RoomProcess } from './room-process';
import { FRAME_MS, percentile, type Row, ratioRow } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

const SEED = 'A08809';
const WATCHERS = 16;
const WARM_UP_MS = 15_000;
const MEASURED_MS = 30_000;
/** One game has too few frames for a steady 99th percentile. */
const GAMES_OF_APP = 3;
const FRAMES = Math.ceil((WARM_UP_MS + MEASURED_MS + 10_000) / FRAME_MS);

/** In a window, so many start a new game every few seconds, since each start and end is news for the whole room. */
function restartersIn(format: Format): number {
  return format === 'qualifier' ? 8 : 0;
}

type Work<Value> = (room: RoomProcess, crowd: Crowd, start: () => Promise<void>) => Promise<Value>;

/** Gathers so many players, the watchers and a screen. `start` begins the games. */
async function withParty<Value>(format: Format, players: number, work: Work<Value>): Promise<Value> {
  const plan = { ...DEFAULT_PLAN, format, seeding: 'hand' } as const;
  const options: Options = { ...DEFAULT_OPTIONS, level: 19, seed: SEED, plan };
  const room = new RoomProcess(options);
  const crowd = new Crowd(await room.address);
  try {
    const host = await crowd.addPlayer(FRAMES);
    while (crowd.clients.length < players)
      await crowd.addPlayer(crowd.clients.length < players - restartersIn(format) ? FRAMES : 0);
    while (crowd.clients.length < players + WATCHERS)
      (await crowd.add({ name: 'Fan' })).send({ type: 'seat', wanted: false });
    const watchers = crowd.clients.slice(players);
    await crowd.add({ name: 'Screen', screen: true });
    return await work(room, crowd, async () => {
      await crowd.until(() => host.membership?.room.queue.length === LIMITS.entrants);
      host.send({ type: 'event', action: 'start' });
      await crowd.until(() => host.membership?.room.progress === 'running');
      const matches = host.membership?.room.matches ?? [];
      for (const [index, watcher] of watchers.entries())
        watcher.send({ type: 'watch', match: matches[index % matches.length]?.key ?? null });
    });
  } finally {
    crowd.leave();
    room.stop();
  }
}

async function measureRoom(name: string, format: Format): Promise<Row[]> {
  const bare = await bareRelay();
  return withParty(format, LIMITS.entrants, async (room, crowd, start) => {
    await start();
    await crowd.play();
    await sleep(WARM_UP_MS);
    const before = await room.usage();
    crowd.delays.length = 0;
    await sleep(MEASURED_MS);
    const p99 = percentile(crowd.delays, 0.99);
    const after = await room.usage();
    const megabits = (8 * (after.sentBytes - before.sentBytes)) / 1000 / MEASURED_MS;
    const core = (100 * (after.processorMs - before.processorMs)) / MEASURED_MS;
    const growth = 100 * (after.liveBytes / before.liveBytes - 1);
    const out = crowd.drops + LIMITS.entrants - restartersIn(format) - crowd.playing;
    return [
      [`${name}: sent by the room`, `${megabits.toFixed(1)} Mbit/s`, '', 'at most 12', megabits <= 12],
      ratioRow(`${name}: the room's processor`, [core, bare.processor], '%', 5, 'for a bare relay'),
      [`${name}: the room's memory`, `${growth.toFixed(1)}% more`, '', 'flat: under 5% more', growth < 5],
      ratioRow(`${name}: relay, p99`, [p99, bare.p99], ' ms', 3, 'for a bare relay'),
      [`${name}: refused or forfeited`, String(out), '', 'none', out === 0],
    ];
  });
}

/** The real app is the last player. Its pieces go to each wall in turn, so that its game lasts for these 11 seconds. */
function playOnce(format: Format): Promise<number[]> {
  return withParty(format, LIMITS.entrants - 1, async (room, crowd, start) => {
    const game = new RunningApp('game', dataFolderWith({}));
    await game.place(0, 0);
    const { work } = await game.drive(async (page) => {
      await join(page, 'App', await room.address);
      await start();
      await page.evaluate(logFrames);
      await press(page, format === 'qualifier' ? 'Play' : 'Ready');
      await crowd.play();
      for (const key of ['Left', 'Right']) {
        execFileSync('xdotool', ['keydown', key]);
        await sleep(5000);
        execFileSync('xdotool', ['keyup', key]);
      }
      await sleep(1000);
      return page.evaluate(readFrames);
    });
    await game.stop();
    return work;
  });
}

async function frameWorkIn(format: Format): Promise<number> {
  const work: number[] = [];
  for (let game = 0; game < GAMES_OF_APP; game++) work.push(...(await playOnce(format)));
  return percentile(work, 0.99);
}

let workInDuel: Promise<number> | undefined;

/** The baseline is a duel in a room that is as full. */
async function measurePlayer(name: string, format: Format): Promise<Row> {
  workInDuel ??= frameWorkIn('knockout');
  const duel = await workInDuel;
  return ratioRow(`${name}: a frame's work, p99`, [await frameWorkIn(format), duel], ' ms', 1.5, 'in a duel');
}

/** 32 players at level 19, with 16 watchers and a screen. About five minutes. */
export async function measureParty(): Promise<Row[]> {
  const race = [...(await measureRoom('Race of 32', 'race')), await measurePlayer('Race of 32', 'race')];
  return [...race, ...(await measureRoom('16 matches', 'knockout'))];
}

/** The same crowd in a qualifying window. About two minutes. */
export async function measureWindow(): Promise<Row[]> {
  const name = 'Window of 32';
  return [...(await measureRoom(name, 'qualifier')), await measurePlayer(name, 'qualifier')];
}
