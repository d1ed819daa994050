import { createBot } from '@longbar/bot';
import {
  advance,
  ENDING_FRAMES,
  PRESETS,
  type Setup,
  type Snapshot,
  seedAt,
  snapshotOf,
  startPlay,
  TIMINGS,
} from '@longbar/engine';
import { Clock } from '../clock/clock';
import { runFrames } from '../clock/run-frames';
import type { Signal } from '../signal';

export const DEMO_SETUP: Setup = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 8, height: 0, seed: '10BA12' };

/** Lets the CPU play game after game into `feed`, until the function that it returns is called. */
export function runDemo(feed: Signal<Snapshot>): () => void {
  const clock = new Clock(TIMINGS.ntsc.framesPerSecond, performance.now());
  const newGame = () => ({ play: startPlay({ ...DEMO_SETUP, seed: seedAt(Math.random()) }), bot: createBot(3) });
  let { play, bot } = newGame();
  return runFrames((now) => {
    const due = clock.due(now);
    for (let frame = 0; frame < due && !clock.isStall(due); frame++) advance(play, bot.buttons(play.game));
    feed.set(snapshotOf(play));
    if (feed.value.step >= ENDING_FRAMES) ({ play, bot } = newGame());
    return clock.nextLook(play.game.gravity);
  });
}
