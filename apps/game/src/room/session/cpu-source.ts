import { type Bot, botsOfMember, createQuickBot, type Strength } from '@longbar/bot';
import type { InputSource } from './local-player';

/** A CPU's buttons. Strength 5 is loaded well within a countdown; a game that is running already gets strength 4. */
export function cpuSource(strength: Strength, member: () => number): InputSource {
  let create = (variant: number): Bot => createQuickBot(strength === 5 ? 4 : strength, variant);
  if (strength === 5) void import('./master-bot').then(({ masterBots }) => (create = masterBots()));
  const bots = botsOfMember((variant) => create(variant));
  return { buttons: (game) => bots(game, member()) };
}
