import type { Buttons, Game, GameEvents } from '@longbar/engine';
import type { RoomClient } from '@longbar/match';
import { type Loop, runnerFor } from '../../loop/loop';

/** Where a client's buttons come from. */
export interface InputSource {
  readonly isPerson?: boolean;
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
  /** Called in place of the frames that came due while the machine stood still. */
  onStall: (milliseconds: number) => void,
): void {
  let running: { game: Game; stop(): void } | null = null;

  function advance(game: Game, due: number, stalled: boolean): void {
    let events = 0;
    if (stalled) onStall((1000 * due) / game.timing.framesPerSecond);
    else for (let frame = 0; frame < due && client.isRunning; frame++) events |= client.step(source.buttons(game));
    onFrames(events, game);
    follow();
  }

  function run(game: Game): () => void {
    const isSteered = (): boolean => Boolean(source.isPerson) && game.phase.kind === 'falling';
    return loop.run({ ...runnerFor(game, advance.bind(null, game)), isSteered });
  }

  function follow(): void {
    const game = client.isRunning ? client.game : null;
    if (game === (running?.game ?? null)) return;
    running?.stop();
    source.forgetTaps?.();
    running = game && { game, stop: run(game) };
  }

  client.subscribe(follow);
}
