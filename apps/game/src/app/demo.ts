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
} from '@longbar/engine';
import type { WritableAtom } from 'nanostores';
import { type Loop, runnerFor } from '../loop/loop';

export const DEMO_SETUP: Setup = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 8, height: 0, seed: '10BA12' };

/** Lets the CPU play game after game into `feed`, until the function that it returns is called. */
export function runDemo(loop: Loop, feed: WritableAtom<Snapshot>): () => void {
  const play = startPlay({ ...DEMO_SETUP, seed: seedAt(Math.random()) });
  const bot = createBot(3);
  let stop = loop.run(
    runnerFor(play.game, (frames, stalled) => {
      for (let frame = 0; frame < frames && !stalled; frame++) advance(play, bot.buttons(play.game));
      feed.set(snapshotOf(play));
      if (feed.get().step < ENDING_FRAMES) return;
      stop();
      stop = runDemo(loop, feed);
    }),
  );
  return () => stop();
}
