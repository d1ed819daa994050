import { WAITS } from '../limits';
import type { Seat } from '../seat';
import type { Part } from './game';
import type { Turn } from './state';

/** The whole seconds left of the running countdown. */
export function countdown({ state, now }: Turn): number {
  return Math.ceil((state.countingSince + WAITS.countdown - now) / 1000);
}

/** A player whose game is over may not break the other's stride. */
export function pause({ state, now }: Turn, { seat, entry }: Part): void {
  const { phase } = state.room;
  if (phase.kind !== 'playing' || phase.pause || phase.pausesLeft[seat] === 0 || entry.snapshot.ending) return;
  phase.pausesLeft[seat] -= 1;
  phase.pause = { by: seat, eitherMayResume: false, count: null };
  state.pausedSince = now;
}

export function resume(turn: Turn, seat: Seat): void {
  const { phase } = turn.state.room;
  const paused = phase.kind === 'playing' ? phase.pause : null;
  if (!paused || paused.count !== null || (paused.by !== seat && !paused.eitherMayResume)) return;
  turn.state.countingSince = turn.now;
  paused.count = countdown(turn);
}

export function runPause(turn: Turn): void {
  const { phase } = turn.state.room;
  if (phase.kind !== 'playing' || !phase.pause) return;
  phase.pause.eitherMayResume = turn.now - turn.state.pausedSince >= WAITS.pause;
  if (phase.pause.count === null) return;
  if (countdown(turn) > 0) phase.pause.count = countdown(turn);
  else endPause(turn);
}

/** The time spent paused counts against nobody. */
export function endPause({ state, now }: Turn): void {
  const { phase } = state.room;
  if (phase.kind !== 'playing' || !phase.pause) return;
  phase.pause = null;
  for (const entry of state.entries ?? []) entry.movedAt = Math.min(now, entry.movedAt + now - state.pausedSince);
}
