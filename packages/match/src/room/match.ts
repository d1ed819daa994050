import { clearBonus, nextSeed, resultIn, seedAt } from '@longbar/engine';
import { LIMITS } from '../protocol/limits';
import { setupFor } from '../protocol/options';
import { findSeat, forSeats, otherSeat, type Seat } from '../protocol/seat';
import { afterMatch, dueMatches, moveUp, withdraw } from './formats/winner-stays';
import type { Decision } from './judge';
import { createRound, runRound } from './round';
import {
  type Draft,
  findMember,
  isPresent,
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
  state.lineup = moveUp(state.lineup, (id) => isPresent(state, id));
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
  match.round = createRound({ id: ++state.lastId, players, attacks: options.attacks, firstTo: options.firstTo }, now);
  state.matches = state.matches.filter(({ over }) => !over);
  state.stopped = null;
  state.seriesEnd = undefined;
  clearReadiness(state, match);
}

export function giveVerdict(draft: Draft, match: MatchState, running: RoundState, { winner, reason }: Decision): void {
  const { state } = draft;
  const { round } = running.phase;
  match.seed = round.players[0].setup.seed;
  if (winner !== null) match.wins[winner] += 1;
  const detail = winner !== null && reason === 'stalled' ? running.players[otherSeat(winner)].detail : undefined;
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
    detail,
    results,
    bonus,
    wins: forSeats((seat) => match.wins[seat]),
    seriesOver,
    seriesWinner,
  };
  running.phase = { kind: 'result', round, verdict };
  for (const member of [...state.members, ...state.departed]) {
    if (seatIn(match, member.id) !== null) member.lastResult = running.phase;
  }
  if (seriesWinner !== null && seriesWinner !== winner) announceEnd(state, match, otherSeat(seriesWinner), true);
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
  state.results = [...state.results, result].slice(-LIMITS.results);
  state.lineup = afterMatch(state.lineup, result, (id) => isPresent(state, id));
}

function announceEnd(state: RoomState, { players }: MatchState, gone: Seat, counts: boolean): void {
  state.seriesEnd = { gone: players[gone].name, winner: counts ? players[otherSeat(gone)].name : null };
}

/** The round counts for nobody. The match goes on if both players are still here. */
export function abortRound(state: RoomState, match: MatchState): void {
  if (!isRunning(match)) return;
  Object.assign(match, { round: null });
  state.stopped = 'aborted';
  if (!match.players.every(({ id }) => findMember(state, id))) endMatch(state, match, null);
}

/**
 * A seat in a running round stays its player's until the verdict. Once a game has been won, to give up a seat
 * `willingly` loses the match, and to have it taken ends the match for nobody.
 */
export function giveUpPlace(state: RoomState, id: number, willingly: boolean): void {
  const match = matchOf(state, id);
  if (isRunning(match)) return;
  state.lineup = withdraw(state.lineup, id);
  const member = findMember(state, id);
  if (member) member.ready = false;
  if (!match) return;
  const seat = seatIn(match, id) ?? 0;
  const begun = match.wins.some(Boolean);
  if (begun) announceEnd(state, match, seat, willingly);
  endMatch(state, match, begun && willingly ? otherSeat(seat) : null);
}

/** Of a match's players, or of everyone. */
export function clearReadiness(state: RoomState, match?: MatchState): void {
  for (const member of state.members) if (!match || seatIn(match, member.id) !== null) member.ready = false;
}
