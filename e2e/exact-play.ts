import { createBot } from '@longbar/bot';
import { advance, Button, formatRuns, parseRuns, seedAt, startPlay } from '@longbar/engine';
import type { Page } from '@playwright/test';
import type { Exercise } from '../apps/game/src/practice/exercise';
import type { Launched } from './app';
import { untilUnguarded } from './player';

const KEYS = {
  ArrowLeft: Button.left,
  ArrowRight: Button.right,
  ArrowDown: Button.down,
  KeyX: Button.clockwise,
  KeyZ: Button.counterClockwise,
};
const FRAME = 1000 / 60.0988;
export const SEED = seedAt(0.37);

/** From here on the page's seed is known, and its clock can be stopped. */
export async function takeControl({ page }: Launched) {
  await page.clock.install();
  await page.addInitScript(() => {
    Math.random = () => 0.37;
  });
  await page.reload();
}

/** Presses Enter, and plays the game that this starts with real keys, frame for frame. */
export async function enterAndPlay(page: Page, inputs: string) {
  await untilUnguarded(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.keyboard.press('Enter');
  let [frame, time, held] = [0, 0, 0];
  for (const { frames, buttons } of parseRuns(inputs)) {
    for (const [key, bit] of Object.entries(KEYS)) if (held & ~buttons & bit) await page.keyboard.up(key);
    for (const [key, bit] of Object.entries(KEYS)) if (buttons & ~held & bit) await page.keyboard.down(key);
    held = buttons;
    frame += frames;
    const until = Math.round((frame + 0.5) * FRAME);
    await page.clock.runFor(until - time);
    time = until;
  }
  for (const key of Object.keys(KEYS)) await page.keyboard.up(key);
  await page.clock.runFor(1600);
  await page.clock.resume();
}

/** What the CPU would press, up to the exercise's end or until `stop`. */
export function cpuInputs({ setup, outcome }: Pick<Exercise, 'setup' | 'outcome'>, stop = (_lines: number) => false) {
  const play = startPlay(setup);
  const bot = createBot(4);
  while (!outcome(play) && !stop(play.game.lines)) advance(play, bot.buttons(play.game));
  return { inputs: formatRuns(play.runs), outcome: outcome(play) };
}
