import { WAITS } from '../model/limits';
import { mapSeveral, type Several } from '../model/seat';
import type { Forfeit } from '../model/verdict';
import { isWindowKey } from '../model/window';
import type { ClientMessageOf } from '../protocol/messages';
import { indexIn } from '../protocol/view';
import { type Decision, judge } from './judge';
import { isRaceDecided } from './ranking';
import {
  type Draft,
  type GameProgress,
  isPresent,
  type Observed,
  type PlayerState,
  playerIn,
  type RoundState,
  roundOf,
} from './state';

/** A round that the present input has started is not relayed yet. */
export function gamesIn({ games }: Observed, { id, players }: RoundState): Several<GameProgress> {
  const start = { frame: 0, score: 0, lines: 0, level: 0, ending: null };
  return (
    games.get(id) ??
    mapSeveral(players, () => ({ snapshot: start, movedAt: 0, behind: 0, tooSlowSince: null, lost: 0 }))
  );
}

/** Takes a round through the changes of phase that are due, and tells whether nothing can change its outcome any more. */
export function runRound(draft: Draft, round: RoundState): boolean {
  runCountdown(draft, round);
  runPause(draft, round);
  forfeitStalled(draft, round);
  markSlow(draft, round);
  const decided = isDecided(round, gamesIn(draft, round));
  if (decided && round.phase.kind !== 'checking') {
    endStop(round, draft.now);
    round.phase = { kind: 'checking' };
    round.since = draft.now;
  }
  // Snapshots can only stop the games. The verdict waits until each player has forfeited or had its recording checked.
  const settled = round.players.every(
    ({ recording, forfeit }) => recording === 'checked' || (forfeit && recording !== 'checking'),
  );
  return decided && settled;
}

/** Whether all of a round's games are moving on time, so that `runRound` would change nothing. */
export function isUneventful(draft: Draft, round: RoundState): boolean {
  const isMoving = ([player, game]: [PlayerState, GameProgress]): boolean =>
    player.recording === 'awaited' &&
    !(player.forfeit || player.behind || player.stood || player.lost || game.snapshot.ending) &&
    game.behind < WAITS.behind &&
    game.tooSlowSince === null &&
    game.lost < WAITS.silence &&
    draft.now - game.movedAt < WAITS.silence;
  return round.phase.kind === 'playing' && !round.phase.pause && gamesOf(draft, round).every(isMoving);
}

export function judgeDuel({ players, attacks }: RoundState, games: Several<GameProgress>): Decision | null {
  const terms = { mode: players[0].setup.mode, attacks };
  return judge(terms, [games[0].snapshot, games[1].snapshot], [players[0].forfeit, players[1].forfeit]);
}

export function isDecided(round: RoundState, games: Several<GameProgress>): boolean {
  const { race, players, phase } = round;
  if (!race) return judgeDuel(round, games) !== null;
  // The racers have been told to stop. A recording that fails now can only move the others up.
  if (phase.kind === 'checking') return true;
  const running = games.filter(({ snapshot }, index) => !snapshot.ending && !players[index]?.forfeit);
  if (isWindowKey(round.match)) return running.length === 0;
  if (running.length > 1) return false;
  const stopped = games.filter((game) => !running.includes(game));
  const resultsOf = (list: GameProgress[]): GameProgress['snapshot'][] => list.map(({ snapshot }) => snapshot);
  return isRaceDecided(players[0].setup.mode, resultsOf(running), resultsOf(stopped));
}

/** Each player with its game. */
function gamesOf(draft: Draft, round: RoundState): [PlayerState, GameProgress][] {
  return gamesIn(draft, round).map((game, index) => [round.players[index] as PlayerState, game]);
}

/** Goes by the clock, since the phase changes only after the input that is being handled. */
function isYetToStart(round: RoundState, now: number): boolean {
  return round.phase.kind === 'countdown' && secondsLeft(round, now) > 0;
}

function runCountdown({ now }: Draft, round: RoundState): void {
  if (round.phase.kind !== 'countdown') return;
  round.phase.count = secondsLeft(round, now);
  if (round.phase.count > 0) return;
  round.phase = { kind: 'playing', pause: null };
  endStop(round, now);
}

function forfeitStalled(draft: Draft, round: RoundState): void {
  const { phase, since } = round;
  const played = playedUntil(round, draft.now);
  const awaited = gamesOf(draft, round)
    .filter(([{ recording, forfeit }]) => recording === 'awaited' && !forfeit)
    // Once the game is decided, playing on buys no more time for the recording.
    .map(([player, { movedAt }]) => ({
      player,
      movedAt: phase.kind === 'checking' ? Math.min(movedAt, since) : movedAt,
    }))
    .map(({ player, movedAt }) => ({ player, stillFor: played - playedUntil(round, movedAt) }));
  if (!awaited.some(({ stillFor }) => stillFor >= WAITS.forfeit)) return;
  // Games that stopped together all forfeit, whichever's last snapshot happened to arrive first.
  for (const { player, stillFor } of awaited) if (stillFor >= WAITS.forfeit - WAITS.silence) player.forfeit = 'stalled';
}

/** A game that is slowed down gives its player more time to think, and wins mode B on frames. */
function markSlow(draft: Draft, round: RoundState): void {
  if (round.phase.kind !== 'playing') return;
  for (const [player, game] of gamesOf(draft, round)) {
    player.behind = player.recording === 'awaited' && game.behind >= WAITS.behind;
    // The snapshots that a link has held up arrive oldest first, so a game gets a moment to show that it is not behind.
    if (draft.now - (game.tooSlowSince ?? draft.now) >= WAITS.silence) forfeit(player, 'stalled', 'too-slow');
    // The room cannot measure a stall of its own machine, and a changed client need not report one.
    const lost = Math.max(player.stood, game.lost >= WAITS.silence ? game.lost : 0);
    player.lost = Math.round(Math.min(lost, WAITS.stalls) / 1000);
  }
}

export function takeStall(_: Draft, __: RoundState, player: PlayerState, { lost }: ClientMessageOf<'stood'>): void {
  player.stood += lost;
}

/** A game that has been handed in, or forfeited already, stays as it is. */
export function forfeit(player: PlayerState | undefined, reason: Forfeit, detail: PlayerState['detail'] = null): void {
  if (player?.recording === 'awaited' && !player.forfeit) Object.assign(player, { forfeit: reason, detail });
}

/** A new client plays for the member. Unless it `resumes` the member's running game, that game is lost. */
export function forfeitRestarted(draft: Draft, id: number, resumes?: number): void {
  const round = roundOf(draft, id);
  if (round && !isYetToStart(round, draft.now) && resumes !== round.id)
    forfeit(playerIn(round, id), 'stalled', 'restarted');
}

export function takeFinish(
  draft: Draft,
  round: RoundState,
  player: PlayerState,
  finish: ClientMessageOf<'finish'>,
): void {
  if (player.recording !== 'awaited' || player.forfeit) return;
  if (!finish.snapshot.ending && (finish.conceded || round.phase.kind !== 'checking')) player.forfeit = 'conceded';
  player.recording = 'checking';
  // Someone who concedes from the pause menu must not leave the others standing.
  if (round.race) resume(draft, round, player);
  draft.outputs.push({ type: 'check', player: indexIn(round, player.id), finish });
}

/** The whole seconds left of the running countdown. */
function secondsLeft({ match, since }: RoundState, now: number): number {
  return Math.ceil((since + countdownFor(match) - now) / 1000);
}

/** In milliseconds, for the match with that key. */
export function countdownFor(match: string): number {
  return isWindowKey(match) ? WAITS.windowCountdown : WAITS.countdown;
}

/** The milliseconds for which the round's games should have run by `time`. Pauses do not count. */
export function playedUntil({ stops }: RoundState, time: number): number {
  return stops.reduce((played, { from, until }) => played - Math.max(0, Math.min(until ?? time, time) - from), time);
}

function endStop({ stops }: RoundState, now: number): void {
  for (const stop of stops) stop.until ??= now;
}

/** A player whose game is over may not interrupt another's. */
export function pause(draft: Draft, round: RoundState, player: PlayerState): void {
  const { phase, stops } = round;
  const by = indexIn(round, player.id);
  if (phase.kind !== 'playing' || phase.pause || player.pausesLeft === 0) return;
  if (gamesIn(draft, round)[by]?.snapshot.ending) return;
  player.pausesLeft -= 1;
  phase.pause = { by, eitherMayResume: false, interrupted: false, count: null };
  stops.push({ from: draft.now, until: null });
}

/** An interruption also stops the count at the end of an earlier pause. */
export function interrupt({ live, now }: Draft, round: RoundState, { id }: PlayerState): void {
  const { phase, stops } = round;
  if (!live.local || phase.kind !== 'playing' || phase.pause?.count === null) return;
  if (!phase.pause) stops.push({ from: now, until: null });
  phase.pause = { by: indexIn(round, id), eitherMayResume: false, count: null, interrupted: true };
}

export function resume({ now }: Draft, round: RoundState, { id }: PlayerState): void {
  const paused = round.phase.kind === 'playing' ? round.phase.pause : null;
  if (!paused || paused.count !== null || (paused.by !== indexIn(round, id) && !paused.eitherMayResume)) return;
  round.since = now;
  paused.count = secondsLeft(round, now);
}

/** A pause waits for its players as long as a place in the queue does, and then the stall rule ends the game. */
function runPause(draft: Draft, round: RoundState): void {
  const { now } = draft;
  const { phase, stops, players } = round;
  if (phase.kind !== 'playing' || !phase.pause) return;
  const length = now - (stops.at(-1)?.from ?? now);
  phase.pause.eitherMayResume = length >= WAITS.pause;
  if (length >= WAITS.place && !players.some(({ id }) => isPresent(draft, id))) resume(draft, round, players[0]);
  if (phase.pause.count === null) return;
  phase.pause.count = secondsLeft(round, now);
  if (phase.pause.count > 0) return;
  phase.pause = null;
  endStop(round, now);
}
