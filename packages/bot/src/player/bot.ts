import { type Taps, USUAL_TAPS } from '../moves/style';
import { MasterBot } from './master';
import { type Bot, createQuickBot } from './quick-bot';
import type { Strength } from './skills';

/** Bots of one strength play the same game on one seed, unless their `variant`s differ. `taps` are for strength 5. */
export function createBot(strength: Strength, variant = 0, taps: Taps = USUAL_TAPS): Bot {
  return strength === 5 ? new MasterBot(variant, taps) : createQuickBot(strength, variant);
}
