import type { Buttons, Game } from '@longbar/engine';
import { MasterBot } from './master';
import { type Bot, createQuickBot } from './quick-bot';
import type { Strength } from './skills';

/** Bots of one strength play the same game on one seed, unless each is another `variant`. */
export function createBot(strength: Strength, variant = 0): Bot {
  return strength === 5 ? new MasterBot(variant) : createQuickBot(strength, variant);
}

/** The buttons for game after game of one CPU in a room. Its id there is its variant, so that it plays like no other. */
export function botsOfMember(strength: Strength): (game: Game, member: number) => Buttons {
  const bots = new WeakMap<Game, Bot>();
  return (game, member) => {
    const bot = bots.get(game) ?? createBot(strength, member);
    bots.set(game, bot);
    return bot.buttons(game);
  };
}
