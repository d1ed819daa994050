import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, press } from '../e2e/player';
import { logFrames, readFrames } from './frame-log';
import { FRAME_MS, median, percentile, type Row } from './rows';
import { dataFolderWith, RunningApp } from './running-app';

const GAMES = 50;
const EARLY_GAME = 5;

async function bareMemory(): Promise<number> {
  const bare = new RunningApp('bare');
  await bare.place(0, 0);
  const memory = await bare.drive(async () => {
    execFileSync('xdotool', ['key', '--delay', '100', '--repeat', '20', 'Left', 'Right']);
    await sleep(5000);
    return bare.memory();
  });
  await bare.stop();
  return memory;
}

/** Game after game at level 29 against a CPU of strength 4, in a hosted room, so that every snapshot crosses a socket. */
export async function measureEvening(): Promise<Row[]> {
  const bare = await bareMemory();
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
  const late = (100 * gaps.filter((gap) => gap > 1.5 * FRAME_MS).length) / gaps.length;
  // Each figure is the median of three games, as one reading swings with the garbage collector.
  const [early, end] = [median(memory.slice(EARLY_GAME - 1, EARLY_GAME + 2)), median(memory.slice(-3))];
  const most = Math.max(early, end);
  return [
    ["A frame's work, p99", `${p99.toFixed(1)} ms`, '', 'under a quarter of a frame', p99 < FRAME_MS / 4],
    ['Late frames', `${late.toFixed(2)}% of ${gaps.length}`, '', 'under 0.1%', late < 0.1],
    ['Memory in a match', `${most.toFixed(0)} MiB`, `${bare.toFixed(0)} MiB`, 'at most 1.3 times', most <= 1.3 * bare],
    [
      'Memory after 50 games',
      `${end.toFixed(0)} MiB`,
      `${early.toFixed(0)} MiB after 5`,
      'under 5% more',
      end < 1.05 * early,
    ],
  ];
}
