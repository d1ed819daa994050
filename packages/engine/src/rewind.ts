import { GameEvent } from './game';
import { playBack, type Recording, startPlay } from './play';

/**
 * The frame on which the last `pieces` pieces of a recording began, or 0 if it has fewer. A piece that spawned on the
 * last frame does not count, so rewinding again goes further back. `replayed` gives the game on that frame.
 */
export function rewindFrame(recording: Recording, pieces = 1): number {
  const play = startPlay(recording.setup);
  const spawns: number[] = [];
  for (const events of playBack(play, recording)) if (events & GameEvent.spawn) spawns.push(play.game.frame);
  return spawns.filter((frame) => frame < play.game.frame).at(-pieces) ?? 0;
}
