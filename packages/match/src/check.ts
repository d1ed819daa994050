import { type Attack, playBack, type Recording, resultOf, type Snapshot, sameResult, startPlay } from '@longbar/engine';
import type { Forfeit } from './room';

/** A rise in the attack rows sent to a player, with the frames of its game between which they must have arrived. */
export interface Delivery {
  /** All rows sent so far. */
  total: number;
  earliest: number;
  /** `null` if the game ended before they were sure to be there. */
  latest: number | null;
}

export interface Claim {
  recording: Recording;
  snapshot: Snapshot;
  deliveries: Delivery[];
}

/** About a millisecond's work. */
const FRAMES_PER_SLICE = 4000;

/** Runs a recording through the engine, a slice for each value taken, and returns why it fails its claim, if it does. */
export function* check({ recording, snapshot, deliveries }: Claim): Generator<void, Forfeit | null> {
  if (!tookItsAttacks(recording.attacks, deliveries, snapshot.frame)) return 'false-attacks';
  const play = startPlay(recording.setup);
  try {
    for (const _ of playBack(play, recording)) {
      if (play.game.frame % FRAMES_PER_SLICE === 0) yield;
    }
  } catch (error) {
    if (error instanceof SyntaxError) return 'false-result';
    throw error;
  }
  return sameResult(resultOf(play.game), snapshot) && play.game.sent === snapshot.sent ? null : 'false-result';
}

function tookItsAttacks(attacks: readonly Attack[], deliveries: readonly Delivery[], lastFrame: number): boolean {
  // Each arrival brings the total up to that of one delivery, skipping those whose snapshots were skipped.
  let next = 0;
  let total = 0;
  let previousFrame = 0;
  for (const { frame, rows } of attacks) {
    if (frame < previousFrame) return false;
    previousFrame = frame;
    total += rows;
    for (let reached = 0; reached !== total; next++) {
      const delivery = deliveries[next];
      if (!delivery || frame < delivery.earliest || frame > (delivery.latest ?? frame)) return false;
      reached = delivery.total;
    }
  }
  return deliveries.slice(next).every(({ latest }) => latest === null || latest >= lastFrame);
}
