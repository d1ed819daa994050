import type { Snapshot } from '@longbar/engine';
import type { Prediction } from '../input/player-input';
import type { Feed } from './live';

/** A game's snapshots, with the piece already where a press will put it. */
export function withPrediction(feed: Feed<Snapshot>, prediction: Feed<Prediction | null>): Feed<Snapshot> {
  return {
    get() {
      const early = prediction.get();
      return early?.over === feed.get() ? { ...early.over, piece: early.piece } : feed.get();
    },
    listen(listener) {
      const stops = [feed.listen(listener), prediction.listen(listener)];
      return () => stops.map((stop) => stop());
    },
  };
}
