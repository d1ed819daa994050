import { MasterBot } from './master';
import { type Bot, createQuickBot } from './quick-bot';
import type { Strength } from './skills';

/** Bots of one strength play the same game on one seed, unless their `variant`s differ. */
export function createBot(strength: Strength, variant = 0): Bot {
  return strength === 5 ? new MasterBot(variant) : createQuickBot(strength, variant);
}
