import { WAITS } from '../protocol/limits';
import type { Seat } from '../protocol/seat';
import type { Draft, RoundState } from './state';

/** The whole seconds left of the running countdown. */
export function secondsLeft({ since }: RoundState, now: number): number {
  return Math.ceil((since + WAITS.countdown - now) / 1000);
}

/** The milliseconds for which the round's games should have run by `time`. Pauses do not count. */
export function playedUntil({ stops }: RoundState, time: number): number {
  return stops.reduce((played, { from, until }) => played - Math.max(0, Math.min(until ?? time, time) - from), time);
}

export function endStop({ stops }: RoundState, now: number): void {
  for (const stop of stops) stop.until ??= now;
}

/** A player whose game is over may not interrupt the other's. */
export function pause({ now, progressIn }: Draft, { phase, stops }: RoundState, seat: Seat): void {
  if (phase.kind !== 'playing' || phase.pause || phase.pausesLeft[seat] === 0) return;
  if (progressIn(phase.round.id)[seat].snapshot.ending) return;
  phase.pausesLeft[seat] -= 1;
  phase.pause = { by: seat, eitherMayResume: false, count: null };
  stops.push({ from: now, until: null });
}

export function resume({ now }: Draft, running: RoundState, seat: Seat): void {
  const paused = running.phase.kind === 'playing' ? running.phase.pause : null;
  if (!paused || paused.count !== null || (paused.by !== seat && !paused.eitherMayResume)) return;
  running.since = now;
  paused.count = secondsLeft(running, now);
}

export function runPause({ now }: Draft, running: RoundState): void {
  const { phase, stops } = running;
  if (phase.kind !== 'playing' || !phase.pause) return;
  phase.pause.eitherMayResume = now - (stops.at(-1)?.from ?? now) >= WAITS.pause;
  if (phase.pause.count === null) return;
  phase.pause.count = secondsLeft(running, now);
  if (phase.pause.count > 0) return;
  phase.pause = null;
  endStop(running, now);
}
