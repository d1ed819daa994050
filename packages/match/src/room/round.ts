import { LIMITS, WAITS } from '../protocol/limits';
import type { ClientMessageOf } from '../protocol/messages';
import type { Forfeit, Round } from '../protocol/room-view';
import { forSeats, type Pair, SEATS, type Seat } from '../protocol/seat';
import { type Decision, judge } from './judge';
import { type Draft, isPresent, type PlayerState, type Progress, type RoundState } from './state';

export function createRound(round: Round, now: number): RoundState {
  return {
    phase: { kind: 'countdown', round, count: WAITS.countdown / 1000 },
    players: forSeats(() => ({ forfeit: null, recording: 'awaited' })),
    since: now,
    stops: [{ from: 0, until: null }],
  };
}

/** Takes a round through the changes of phase that are due, and gives its decision once nothing can change that. */
export function runRound(draft: Draft, running: RoundState): Decision | null {
  runCountdown(draft, running);
  runPause(draft, running);
  forfeitStalled(draft, running);
  markSlow(draft, running);
  const { phase, players } = running;
  const { round } = phase;
  const forfeits = forSeats((seat) => players[seat].forfeit);
  const decision = judgeRound(round, draft.progressIn(round.id), forfeits);
  if (decision && phase.kind !== 'checking') {
    endStop(running, draft.now);
    running.phase = { kind: 'checking', round };
    running.since = draft.now;
  }
  // Snapshots can only stop the games. The verdict waits until each player has forfeited or had its recording checked.
  const settled = players.every(
    ({ recording, forfeit }) => recording === 'checked' || (forfeit && recording !== 'checking'),
  );
  return settled ? decision : null;
}

export function judgeRound(round: Round, games: Pair<Progress>, forfeits: Pair<Forfeit | null>): Decision | null {
  const terms = { mode: round.players[0].setup.mode, attacks: round.attacks };
  return judge(terms, [games[0].snapshot, games[1].snapshot], forfeits);
}

function runCountdown({ state, now }: Draft, running: RoundState): void {
  if (running.phase.kind !== 'countdown') return;
  running.phase.count = secondsLeft(running, now);
  if (running.phase.count > 0) return;
  const pauses = state.options.pausing ? LIMITS.pausesPerGame : 0;
  running.phase = {
    kind: 'playing',
    round: running.phase.round,
    pause: null,
    pausesLeft: [pauses, pauses],
    behind: [false, false],
  };
  endStop(running, now);
}

function forfeitStalled({ now, progressIn }: Draft, running: RoundState): void {
  const { phase, players, since } = running;
  const awaited = SEATS.filter((seat) => players[seat].recording === 'awaited' && !players[seat].forfeit);
  const stillFor = (seat: Seat): number => {
    const { movedAt } = progressIn(phase.round.id)[seat];
    // Once the game is decided, playing on buys no more time for the recording.
    return (
      playedUntil(running, now) - playedUntil(running, phase.kind === 'checking' ? Math.min(movedAt, since) : movedAt)
    );
  };
  if (!awaited.some((seat) => stillFor(seat) >= WAITS.forfeit)) return;
  // Two games that stopped together both forfeit, whichever's last snapshot happened to arrive first.
  for (const seat of awaited) {
    if (stillFor(seat) >= WAITS.forfeit - WAITS.silence) players[seat].forfeit = 'stalled';
  }
}

/** A game that is slowed down gives its player more time to think, and wins mode B on frames. */
function markSlow({ progressIn }: Draft, { phase, players }: RoundState): void {
  if (phase.kind !== 'playing') return;
  for (const seat of SEATS) {
    const behind = players[seat].recording === 'awaited' ? progressIn(phase.round.id)[seat].behind : 0;
    if (phase.behind) phase.behind[seat] = behind >= WAITS.behind;
    if (behind >= WAITS.tooFarBehind) forfeit(players[seat], 'stalled', 'too-slow');
  }
}

/** A game that has been handed in, or forfeited already, stays as it is. */
export function forfeit(player: PlayerState, reason: Forfeit, detail?: PlayerState['detail']): void {
  if (player.recording === 'awaited' && !player.forfeit) Object.assign(player, { forfeit: reason, detail });
}

export function takeFinish(draft: Draft, running: RoundState, seat: Seat, finish: ClientMessageOf<'finish'>): void {
  const player = running.players[seat];
  if (player.recording !== 'awaited' || player.forfeit) return;
  if (!finish.snapshot.ending && (finish.conceded || running.phase.kind !== 'checking')) player.forfeit = 'conceded';
  player.recording = 'checking';
  draft.outputs.push({ type: 'check', seat, finish });
}

/** The whole seconds left of the running countdown. */
function secondsLeft({ since }: RoundState, now: number): number {
  return Math.ceil((since + WAITS.countdown - now) / 1000);
}

/** The milliseconds for which the round's games should have run by `time`. Pauses do not count. */
export function playedUntil({ stops }: RoundState, time: number): number {
  return stops.reduce((played, { from, until }) => played - Math.max(0, Math.min(until ?? time, time) - from), time);
}

function endStop({ stops }: RoundState, now: number): void {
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

/** It also stops the count at the end of an earlier pause. */
export function interrupt({ state, now }: Draft, { phase, stops }: RoundState, seat: Seat): void {
  if (!state.local || phase.kind !== 'playing' || phase.pause?.count === null) return;
  if (!phase.pause) stops.push({ from: now, until: null });
  phase.pause = { by: seat, eitherMayResume: false, count: null, interrupted: true };
}

export function resume({ now }: Draft, running: RoundState, seat: Seat): void {
  const paused = running.phase.kind === 'playing' ? running.phase.pause : null;
  if (!paused || paused.count !== null || (paused.by !== seat && !paused.eitherMayResume)) return;
  running.since = now;
  paused.count = secondsLeft(running, now);
}

/** A pause waits for its players as long as a place in the queue does, and then the stall rule ends the game. */
function runPause(draft: Draft, running: RoundState): void {
  const { state, now } = draft;
  const { phase, stops } = running;
  if (phase.kind !== 'playing' || !phase.pause) return;
  const length = now - (stops.at(-1)?.from ?? now);
  phase.pause.eitherMayResume = length >= WAITS.pause;
  if (length >= WAITS.place && !phase.round.players.some(({ id }) => isPresent(state, id)))
    resume(draft, running, phase.pause.by);
  if (phase.pause.count === null) return;
  phase.pause.count = secondsLeft(running, now);
  if (phase.pause.count > 0) return;
  phase.pause = null;
  endStop(running, now);
}
