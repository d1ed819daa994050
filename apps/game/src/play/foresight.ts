import { foreseePiece, type Game, type Snapshot } from '@longbar/engine';
import type { Controller } from '../input/controller';
import type { Signal } from '../signal';

/**
 * Draws the piece where a press will put it, without waiting for the frame that puts it there.
 * Only the picture is early: the game takes its buttons on its own beat, as the console does.
 */
export function showAhead(game: Game, controller: Controller, feed: Signal<Snapshot>): void {
  const piece = foreseePiece(game, controller.peek().buttons);
  if (piece) feed.set({ ...feed.value, piece });
}
