import { LIMITS, WAITS } from '../protocol/limits';
import type { ClientMessageOf } from '../protocol/messages';
import type { Forfeit } from '../protocol/room-view';
import { mapSeveral, type Several } from '../protocol/seat';
import { type Decision, judge } from './judge';
import { isRaceDecided } from './ranking';
import { type Draft, type GameProgress, indexIn, isPresent, type PlayerState, type RoundState } from './state';

type Terms = Pick<RoundState, 'id' | 'race' | 'attacks' | 'firstTo' | 'oneControl'>;

export function createRound(
  terms: Terms,
  players: Several<Pick<PlayerState, 'id' | 'name' | 'setup'>>,
  pausing: boolean,
  now: number,
): RoundState {
  const pausesLeft = pausing ? LIMITS.pausesPerGame : 0;
  return {
    ...terms,
    players: mapSeveral(players, (player) => ({
      ...player,
      forfeit: null,
      recording: 'awaited',
      pausesLeft,
      behind: false,
    })),
    step: { kind: 'countdown', count: WAITS.countdown / 1000 },
    since: now,
    stops: [{ from: 0, until: null }],
  };
}

/** Takes a round through the changes of step that are due, and tells whether nothing can change its outcome any more. */
export function runRound(draft: Draft, round: RoundState): boolean {
  runCountdown(draft, round);
  runPause(draft, round);
  forfeitStalled(draft, round);
  markSlow(draft, round);
  const decided = isDecided(round, draft.progressIn(round));
  if (decided && round.step.kind !== 'checking') {
    endStop(round, draft.now);
    round.step = { kind: 'checking' };
    round.since = draft.now;
  }
  // Snapshots can only stop the games. The verdict waits until each player has forfeited or had its recording checked.
  const settled = round.players.every(
    ({ recording, forfeit }) => recording === 'checked' || (forfeit && recording !== 'checking'),
  );
  return decided && settled;
}

export function judgeDuel({ players, attacks }: RoundState, games: Several<GameProgress>): Decision | null {
  const terms = { mode: players[0].setup.mode, attacks };
  return judge(terms, [games[0].snapshot, games[1].snapshot], [players[0].forfeit, players[1].forfeit]);
}

export function isDecided(round: RoundState, games: Several<GameProgress>): boolean {
  const { race, players, step } = round;
  if (!race) return judgeDuel(round, games) !== null;
  // The racers have been told to stop. A recording that fails now can only move the others up.
  if (step.kind === 'checking') return true;
  const running = games.filter(({ snapshot }, index) => !snapshot.ending && !players[index]?.forfeit);
  if (running.length > 1) return false;
  const stopped = games.filter((game) => !running.includes(game));
  const resultsOf = (list: GameProgress[]): GameProgress['snapshot'][] => list.map(({ snapshot }) => snapshot);
  return isRaceDecided(players[0].setup.mode, resultsOf(running), resultsOf(stopped));
}

/** Each player with its game. */
function gamesOf({ progressIn }: Draft, round: RoundState): [PlayerState, GameProgress][] {
  return progressIn(round).map((game, index) => [round.players[index] as PlayerState, game]);
}

/** By the clock, since the step changes only after the input that is being handled. */
export function isYetToStart(round: RoundState, now: number): boolean {
  return round.step.kind === 'countdown' && secondsLeft(round, now) > 0;
}

function runCountdown({ now }: Draft, round: RoundState): void {
  if (round.step.kind !== 'countdown') return;
  round.step.count = secondsLeft(round, now);
  if (round.step.count > 0) return;
  round.step = { kind: 'playing', pause: null };
  endStop(round, now);
}

function forfeitStalled(draft: Draft, round: RoundState): void {
  const { step, since } = round;
  const played = playedUntil(round, draft.now);
  const awaited = gamesOf(draft, round)
    .filter(([{ recording, forfeit }]) => recording === 'awaited' && !forfeit)
    // Once the game is decided, playing on buys no more time for the recording.
    .map(([player, { movedAt }]) => ({
      player,
      movedAt: step.kind === 'checking' ? Math.min(movedAt, since) : movedAt,
    }))
    .map(({ player, movedAt }) => ({ player, stillFor: played - playedUntil(round, movedAt) }));
  if (!awaited.some(({ stillFor }) => stillFor >= WAITS.forfeit)) return;
  // Games that stopped together all forfeit, whichever's last snapshot happened to arrive first.
  for (const { player, stillFor } of awaited) if (stillFor >= WAITS.forfeit - WAITS.silence) player.forfeit = 'stalled';
}

/** A game that is slowed down gives its player more time to think, and wins mode B on frames. */
function markSlow(draft: Draft, round: RoundState): void {
  if (round.step.kind !== 'playing') return;
  for (const [player, game] of gamesOf(draft, round)) {
    const behind = player.recording === 'awaited' ? game.behind : 0;
    player.behind = behind >= WAITS.behind;
    if (behind >= WAITS.tooFarBehind) forfeit(player, 'stalled', 'too-slow');
  }
}

/** A game that has been handed in, or forfeited already, stays as it is. */
export function forfeit(player: PlayerState | undefined, reason: Forfeit, detail?: PlayerState['detail']): void {
  if (player?.recording === 'awaited' && !player.forfeit) Object.assign(player, { forfeit: reason, detail });
}

export function takeFinish(
  draft: Draft,
  round: RoundState,
  player: PlayerState,
  finish: ClientMessageOf<'finish'>,
): void {
  if (player.recording !== 'awaited' || player.forfeit) return;
  if (!finish.snapshot.ending && (finish.conceded || round.step.kind !== 'checking')) player.forfeit = 'conceded';
  player.recording = 'checking';
  draft.outputs.push({ type: 'check', player: indexIn(round, player.id), finish });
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

/** A player whose game is over may not interrupt another's. */
export function pause({ now, progressIn }: Draft, round: RoundState, player: PlayerState): void {
  const { step, stops } = round;
  const by = indexIn(round, player.id);
  if (step.kind !== 'playing' || step.pause || player.pausesLeft === 0) return;
  if (progressIn(round)[by]?.snapshot.ending) return;
  player.pausesLeft -= 1;
  step.pause = { by, eitherMayResume: false, count: null };
  stops.push({ from: now, until: null });
}

/** It also stops the count at the end of an earlier pause. */
export function interrupt({ state, now }: Draft, round: RoundState, { id }: PlayerState): void {
  const { step, stops } = round;
  if (!state.local || step.kind !== 'playing' || step.pause?.count === null) return;
  if (!step.pause) stops.push({ from: now, until: null });
  step.pause = { by: indexIn(round, id), eitherMayResume: false, count: null, interrupted: true };
}

export function resume({ now }: Draft, round: RoundState, by: number): void {
  const paused = round.step.kind === 'playing' ? round.step.pause : null;
  if (!paused || paused.count !== null || (paused.by !== by && !paused.eitherMayResume)) return;
  round.since = now;
  paused.count = secondsLeft(round, now);
}

/** A pause waits for its players as long as a place in the queue does, and then the stall rule ends the game. */
function runPause(draft: Draft, round: RoundState): void {
  const { state, now } = draft;
  const { step, stops, players } = round;
  if (step.kind !== 'playing' || !step.pause) return;
  const length = now - (stops.at(-1)?.from ?? now);
  step.pause.eitherMayResume = length >= WAITS.pause;
  if (length >= WAITS.place && !players.some(({ id }) => isPresent(state, id))) resume(draft, round, step.pause.by);
  if (step.pause.count === null) return;
  step.pause.count = secondsLeft(round, now);
  if (step.pause.count > 0) return;
  step.pause = null;
  endStop(round, now);
}
