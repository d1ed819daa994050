import { type Bot, createBot, type Strength } from '@longbar/bot';
import type { Buttons, Game, GameEvents } from '@longbar/engine';
import type { Client } from '@longbar/match';
import { Clock } from '../clock/clock';
import type { Controller } from '../input/controller';

/** Where a client's buttons come from. */
export interface Mind {
  buttons(game: Game): Buttons;
  /** The game starts or goes on after standing still. */
  wake(): void;
}

export function personMind(controller: Controller): Mind {
  return { buttons: () => controller.sample(), wake: () => controller.forgetTaps() };
}

export function cpuMind(strength: Strength): Mind {
  const bots = new WeakMap<Game, Bot>();
  return {
    buttons(game) {
      const bot = bots.get(game) ?? createBot(strength);
      bots.set(game, bot);
      return bot.buttons(game);
    },
    wake: () => undefined,
  };
}

/** Plays a client's games in real time. */
export class Player {
  private running: { game: Game; clock: Clock } | null = null;

  constructor(
    readonly client: Pick<Client, 'state' | 'isRunning' | 'step'>,
    private readonly mind: Mind,
  ) {}

  /** When `advance` is next due. */
  get nextLook(): number {
    return this.running?.clock.nextLook(this.running.game.gravity) ?? Number.POSITIVE_INFINITY;
  }

  /** Steps the frames that are due. A match cannot wait, so after a stall they all are, with no buttons held. */
  advance(now: number): GameEvents {
    const game = this.client.state.visit?.table?.own?.play.game;
    if (!game || !this.client.isRunning) {
      this.running = null;
      return 0;
    }
    if (this.running?.game !== game) {
      this.running = { game, clock: new Clock(game.timing.framesPerSecond, now) };
      this.mind.wake();
    }
    const { clock } = this.running;
    const due = clock.due(now);
    const stalled = clock.isStall(due);
    let events = 0;
    for (let frame = 0; frame < due && this.client.isRunning; frame++) {
      events |= this.client.step(stalled ? 0 : this.mind.buttons(game));
    }
    if (stalled) this.mind.wake();
    return events;
  }
}
