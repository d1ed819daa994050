import type { Buttons, Game, GameEvents } from '@longbar/engine';
import type { RoomClient } from '@longbar/match';
import { type Loop, runnerFor } from '../../loop/loop';

/** Where a client's buttons come from. */
export interface InputSource {
  buttons(game: Game): Buttons;
  /** Called when the game starts, or goes on after standing still. */
  forgetTaps?(): void;
}

/** Runs a client's games on the loop, whenever the client says that one is running. */
export function playOnLoop(
  loop: Loop,
  client: Pick<RoomClient, 'game' | 'isRunning' | 'step' | 'subscribe'>,
  source: InputSource,
  onFrames: (events: GameEvents, game: Game) => void,
  /** Hears of a stall, and tells whether the room has waited for it. */
  isWaitedFor: (milliseconds: number) => boolean = () => false,
): void {
  let running: { game: Game; stop(): void } | null = null;

  /** Unless the room has waited, after a stall all the frames that are due are played, with no buttons held. */
  function advance(game: Game, due: number, stalled: boolean): void {
    const frames = stalled && isWaitedFor((1000 * due) / game.timing.framesPerSecond) ? 0 : due;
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
