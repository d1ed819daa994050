// This file brings the neural network with it, so it is loaded only for a CPU of strength 5.
import { type Bot, createBot, type Taps } from '@longbar/bot';
import { createGame, PRESETS, step } from '@longbar/engine';

const WARM_UP_FRAMES = 1500;

/** Plays a few pieces first, since unpacking the network and compiling the search would cost a real game some frames. */
export function masterBots(taps?: Taps): (variant: number) => Bot {
  const game = createGame({ rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 29, height: 0, seed: 'A08809' });
  const bot = createBot(5, 0, taps);
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) step(game, bot.buttons(game));
  return (variant) => createBot(5, variant, taps);
}
