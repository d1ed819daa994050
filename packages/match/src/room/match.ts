import { clearBonus, nextSeed, resultIn, seedAt } from '@longbar/engine';
import { setupFor } from '../protocol/options';
import { findSeat, forSeats, otherSeat, type Seat } from '../protocol/seat';
import { afterMatch, dueMatches, withdraw } from './formats/winner-stays';
import type { Decision } from './judge';
import { createRound, runRound } from './round';
import {
  type Draft,
  findMember,
  isRunning,
  type MatchState,
  matchOf,
  type RoomState,
  type RoundState,
  seatIn,
} from './state';

/** Opens the matches that the format asks for, and takes each through the changes that are due. */
export function runMatches(draft: Draft): void {
  const { state } = draft;
  for (const match of state.matches) {
    if (isRunning(match)) {
      const decision = runRound(draft, match.round);
      if (decision) giveVerdict(draft, match, match.round, decision);
    }
  }
  for (const ids of dueMatches(state.lineup)) {
    const match = matchOf(state, ids[0]) ?? openMatch(state, ids);
    if (!isRunning(match) && ids.every((id) => findMember(state, id)?.ready)) startRound(draft, match);
  }
}

function openMatch(state: RoomState, ids: readonly [number, number]): MatchState {
  const players = forSeats((seat) => ({ id: ids[seat], name: findMember(state, ids[seat])?.name ?? '' }));
  const match: MatchState = { players, wins: [0, 0], seed: null, round: null, over: false };
  state.matches.push(match);
  return match;
}

function startRound({ state, now, random }: Draft, match: MatchState): void {
  const { options } = state;
  const seed = options.seed === null ? seedAt(random) : match.seed ? nextSeed(match.seed) : options.seed;
  const players = forSeats((seat) => ({ ...match.players[seat], setup: setupFor(options, seat, seed) }));
  match.seed = seed;
  match.round = createRound({ id: ++state.lastId, players, attacks: options.attacks, firstTo: options.firstTo }, now);
  state.matches = state.matches.filter(({ over }) => !over);
  state.aborted = false;
  clearReadiness(state, match);
}

function giveVerdict(draft: Draft, match: MatchState, running: RoundState, { winner, reason }: Decision): void {
  const { state } = draft;
  const { round } = running.phase;
  if (winner !== null) match.wins[winner] += 1;
  const members = forSeats((seat) => findMember(state, match.players[seat].id));
  const seriesWinner =
    findSeat((seat) => match.wins[seat] >= round.firstTo) ??
    findSeat((seat) => Boolean(members[seat] && !members[otherSeat(seat)]));
  const seriesOver = seriesWinner !== null || !members[0];
  const results = forSeats((seat) => resultIn(draft.progressIn(round.id)[seat].snapshot));
  const bonus = winner !== null && reason === 'goal' ? clearBonus(round.players[winner].setup) : 0;
  const verdict = {
    winner,
    reason,
    results,
    bonus,
    wins: forSeats((seat) => match.wins[seat]),
    seriesOver,
    seriesWinner,
  };
  running.phase = { kind: 'result', round, verdict };
  for (const member of members) if (member) member.lastResult = running.phase;
  draft.outputs.push({ type: 'verdict', round: round.id });
  if (seriesOver) endMatch(state, match, seriesWinner);
}

/** With no winner, the match counts for nobody. Players who have left the room give up their places now. */
export function endMatch(state: RoomState, match: MatchState, winner: Seat | null): void {
  match.over = true;
  state.matches = state.matches.filter(({ over, round }) => !over || round);
  clearReadiness(state, match);
  for (const { id } of match.players) if (!findMember(state, id)) state.lineup = withdraw(state.lineup, id);
  if (winner === null) return;
  const result = { winner: match.players[winner], loser: match.players[otherSeat(winner)] };
  state.results.push(result);
  state.lineup = afterMatch(state.lineup, result);
}

/** The round counts for nobody. The match goes on if both players are still here. */
export function abortRound(state: RoomState, match: MatchState): void {
  if (!isRunning(match)) return;
  Object.assign(match, { round: null });
  state.aborted = true;
  if (!match.players.every(({ id }) => findMember(state, id))) endMatch(state, match, null);
}

/** A seat in a running round stays its player's until the verdict. To give one up once a game has been won loses the match. */
export function giveUpPlace(state: RoomState, id: number): void {
  const match = matchOf(state, id);
  if (isRunning(match)) return;
  state.lineup = withdraw(state.lineup, id);
  const member = findMember(state, id);
  if (member) member.ready = false;
  if (match) endMatch(state, match, match.wins.some(Boolean) ? otherSeat(seatIn(match, id) ?? 0) : null);
}

/** Of a match's players, or of everyone. */
export function clearReadiness(state: RoomState, match?: MatchState): void {
  for (const member of state.members) if (!match || seatIn(match, member.id) !== null) member.ready = false;
}
