import { type Bot, createBot, type Strength } from '@longbar/bot';
import type { Buttons, Game, GameEvents } from '@longbar/engine';
import type { RoomClient } from '@longbar/match';
import { type Loop, runnerFor } from '../loop/loop';

/** Where a client's buttons come from. */
export interface InputSource {
  buttons(game: Game): Buttons;
  /** Called when the game starts, or goes on after standing still. */
  forgetTaps?(): void;
}

export function cpuSource(strength: Strength): InputSource {
  const bots = new WeakMap<Game, Bot>();
  return {
    buttons(game) {
      const bot = bots.get(game) ?? createBot(strength);
      bots.set(game, bot);
      return bot.buttons(game);
    },
  };
}

/** Runs a client's games on the loop, whenever the client says that one is running. */
export function playOnLoop(
  loop: Loop,
  client: Pick<RoomClient, 'game' | 'isRunning' | 'step' | 'subscribe'>,
  source: InputSource,
  onFrames: (events: GameEvents, game: Game) => void,
): void {
  let running: { game: Game; stop(): void } | null = null;

  /** A match cannot wait, so after a stall all the frames that are due are played, with no buttons held. */
  function advance(game: Game, frames: number, stalled: boolean): void {
    let events = 0;
    for (let frame = 0; frame < frames && client.isRunning; frame++)
      events |= client.step(stalled ? 0 : source.buttons(game));
    if (stalled) source.forgetTaps?.();
    onFrames(events, game);
    follow();
  }

  function follow(): void {
    const game = client.isRunning ? client.game : null;
    if (game === (running?.game ?? null)) return;
    running?.stop();
    source.forgetTaps?.();
    running = game && { game, stop: loop.run(runnerFor(game, advance.bind(null, game))) };
  }

  client.subscribe(follow);
}
