import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, press } from '../e2e/player';
import { logFrames, readFrames } from './frame-log';
import { FRAME_MS, median, percentile, type Row, ratioRow } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

const GAMES = 50;
const EARLY_GAME = 5;
const BARE_FRAMES = 1500;

/** Runs in the bare window. Draws two wells that are half full, from a timer at the console's rate. */
function drawWells(frames: number): Promise<void> {
  const [block, well] = [0, 1].map(() =>
    document.createElement('canvas').getContext('2d', { willReadFrequently: true }),
  );
  if (!block || !well) throw new Error('No canvas');
  Object.assign(block.canvas, { width: 8, height: 8 });
  block.fillRect(0, 0, 7, 7);
  document.body.append(well.canvas);
  const followRefresh = (): number => requestAnimationFrame(followRefresh);
  followRefresh();
  const start = performance.now();
  return new Promise((resolve) => {
    const draw = (frame: number): void => {
      well.clearRect(0, 0, well.canvas.width, well.canvas.height);
      for (let cell = 0; cell < 200; cell++) well.drawImage(block.canvas, 8 * (cell % 20), 8 * Math.floor(cell / 20));
      if (frame === frames) resolve();
      else setTimeout(() => draw(frame + 1), Math.ceil(start + ((frame + 1) * 1000) / 60 - performance.now()));
    };
    draw(0);
  });
}

async function measureBare(): Promise<{ memory: number; work: number[]; gaps: number[] }> {
  // The first window on a display takes 30 MiB more than any later one.
  const first = new RunningApp('bare');
  await first.place(0, 0);
  await first.stop();
  const bare = new RunningApp('bare');
  await bare.place(0, 0);
  const measured = await bare.drive(async (page) => {
    execFileSync('xdotool', ['key', '--delay', '100', '--repeat', '20', 'Left', 'Right']);
    await sleep(5000);
    const memory = bare.memory();
    await page.evaluate(logFrames);
    await page.evaluate(drawWells, BARE_FRAMES);
    return { memory, ...(await page.evaluate(readFrames)) };
  });
  await bare.stop();
  return measured;
}

/** In percent. */
function lateShare(gaps: readonly number[]): number {
  return (100 * gaps.filter((gap) => gap > 1.5 * FRAME_MS).length) / gaps.length;
}

/** Game after game at level 29 against a CPU of strength 4, in a hosted room, so that every snapshot crosses a socket. */
export async function measureEvening(): Promise<Row[]> {
  const bare = await measureBare();
  const game = new RunningApp(
    'game',
    dataFolderWith({ name: 'Ada', port: await freePort(), strength: 4, hosting: { level: 29 } }),
  );
  await game.place(0, 0);
  const memory: number[] = [];
  const { work, gaps } = await game.drive(async (page) => {
    await press(page, 'Host', 'Open the room', 'Organise', 'Guests', 'Seat a CPU', 'Done');
    await page.getByText('Ready!').waitFor();
    await page.evaluate(logFrames);
    await press(page, 'Ready');
    // From here on, only real keys and one waiting script: polling the page would add to what is being measured.
    const until = (selector: string, present: boolean): Promise<unknown> =>
      page.evaluate(
        ([wanted, there]) =>
          new Promise((resolve) => {
            const timer = setInterval(
              () => Boolean(document.querySelector(wanted)) === there && resolve(clearInterval(timer)),
              100,
            );
          }),
        [selector, present] as const,
      );
    while (memory.length < GAMES) {
      await until('[role=status][data-tone=count]', true);
      await sleep(2000);
      // Reading the memory stops the app's processes for a moment, so it is done in the countdown.
      memory.push(game.memory());
      await until('.result', true);
      // The result screen ignores keys in its first moments.
      await sleep(1500);
      execFileSync('xdotool', ['key', 'Return']);
    }
    return page.evaluate(readFrames);
  });
  await game.stop();

  const p99 = percentile(work, 0.99);
  const [late, bareLate] = [lateShare(gaps), lateShare(bare.gaps)];
  // Each figure is the median of three games, as one reading swings with the garbage collector.
  const [early, end] = [median(memory.slice(EARLY_GAME - 1, EARLY_GAME + 2)), median(memory.slice(-3))];
  const most = Math.max(early, end);
  return [
    ratioRow("A frame's work, p99", [p99, percentile(bare.work, 0.99)], ' ms', 3, 'to draw two wells'),
    [
      'Late frames',
      `${late.toFixed(2)}% of ${gaps.length}`,
      `${bareLate.toFixed(2)}%`,
      'under 0.1% more',
      late < bareLate + 0.1,
    ],
    ratioRow('Memory in a match', [most, bare.memory], ' MiB', 1.3),
    [
      'Memory after 50 games',
      `${end.toFixed(0)} MiB`,
      `${early.toFixed(0)} MiB after 5`,
      'under 5% more',
      end < 1.05 * early,
    ],
  ];
}
