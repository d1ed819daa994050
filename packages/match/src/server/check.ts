import {
  type Attack,
  playBack,
  type Recording,
  recordingOf,
  resultOf,
  type Snapshot,
  sameResult,
  startPlay,
} from '@longbar/engine';
import type { Forfeit } from '../model/verdict';

/** A rise in the attack rows sent to a player, with the frames of its game between which they must have arrived. */
export interface Delivery {
  /** All rows sent so far. */
  total: number;
  /** The frame of the sender's game that showed this total. */
  sentOn: number;
  earliest: number;
  /** `null` if the game ended before they were sure to be there. */
  latest: number | null;
}

export interface Claim {
  recording: Recording;
  snapshot: Snapshot;
  received: readonly Delivery[];
  sent: readonly Delivery[];
}

/** The recording is the engine's own, so nothing that a player hid after the game's end is passed on. */
export type Finding = { recording: Recording } | { fault: Forfeit };

/** About a millisecond's work. */
const FRAMES_PER_SLICE = 4000;
const CHECKS_AT_ONCE = 4;

/** Checks claims a few slices at a time, so that relaying never waits for long. */
export class CheckQueue {
  private readonly jobs = new Set<{ round: number; player: number; slices: Generator<void, Finding> }>();

  add(round: number, player: number, claim: Claim | null): void {
    this.jobs.add({ round, player, slices: check(claim) });
  }

  /** Does one slice of each of the oldest checks, and yields those that it ends. */
  *work(): Generator<{ round: number; player: number; finding: Finding }> {
    for (const job of [...this.jobs].slice(0, CHECKS_AT_ONCE)) {
      const { done, value } = job.slices.next();
      if (!done) continue;
      this.jobs.delete(job);
      yield { round: job.round, player: job.player, finding: value };
    }
  }
}

/** Runs a recording through the engine, a slice for each value taken, to see whether it gives what is claimed. */
export function* check(claim: Claim | null): Generator<void, Finding> {
  if (!claim) return { fault: 'false-result' };
  const { recording, snapshot, received, sent } = claim;
  if (!tookItsAttacks(recording.attacks, received, snapshot.frame)) return { fault: 'false-attacks' };
  const play = startPlay(recording.setup);
  const { game } = play;
  let earned = 0;
  try {
    for (const _ of playBack(play, recording)) {
      if (sent[earned]?.sentOn === game.frame && sent[earned]?.total === game.sent) earned += 1;
      if (game.frame % FRAMES_PER_SLICE === 0) yield;
    }
  } catch (error) {
    if (error instanceof SyntaxError) return { fault: 'false-result' };
    throw error;
  }
  if (!sameResult(resultOf(game), snapshot)) return { fault: 'false-result' };
  if (earned < sent.length || game.sent !== snapshot.sent) return { fault: 'false-attacks' };
  return { recording: recordingOf(play) };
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
