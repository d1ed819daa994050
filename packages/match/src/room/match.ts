// How a match ends: by its rounds, or by a player's going.
import { clearBonus, resultIn } from '@longbar/engine';
import { type Duel, MOST_ROUNDS } from '../protocol/event';
import type { Verdict } from '../protocol/room-view';
import { findSeat, forSeats, otherSeat, type Seat } from '../protocol/seat';
import { withDuel, withRace } from './formats/changes';
import { higherSeed } from './formats/fixture';
import { scheduleOf } from './formats/formats';
import { afterMatch, withdraw } from './formats/winner-stays';
import type { Decision } from './judge';
import { phaseOf } from './phase';
import { rankRace } from './ranking';
import { judgeDuel, runRound } from './round';
import {
  type Draft,
  eventOf,
  findMember,
  indexIn,
  isEntrant,
  isPresent,
  isRunning,
  type MatchState,
  matchOf,
  plain,
  progressOf,
  type RoomState,
  type RunningMatch,
  type Step,
} from './state';

/** In an event, the last of so many draws in a row goes to the higher seed. */
const MOST_DRAWS = 3;

/** Takes each running round through the changes that are due. */
export function runRounds(draft: Draft): void {
  for (const match of draft.state.matches.filter(isRunning)) {
    if (!runRound(draft, match.round)) continue;
    const decision = match.race ? null : judgeDuel(match.round, draft.progressIn(match.round));
    if (decision) giveVerdict(draft, match, decision);
    else rankRacers(draft, match);
  }
}

function endRound({ state, outputs, now }: Draft, match: RunningMatch, step: Step): void {
  const { round } = match;
  round.step = step;
  match.seed = round.players[0].setup.seed;
  match.rounds = [...match.rounds, round.id].slice(-MOST_ROUNDS);
  match.idleSince = now;
  for (const member of [...state.members, ...state.departed]) {
    if (indexIn(round, member.id) >= 0) member.lastResult = phaseOf(plain(round), member.id);
  }
  outputs.push({ type: 'verdict', round: round.id });
}

/** A racer who gave up keeps the figures of its checked recording. */
function rankRacers(draft: Draft, match: RunningMatch): void {
  const { state } = draft;
  const { id: round, players } = match.round;
  const results = draft.progressIn(match.round).map(({ snapshot }) => resultIn(snapshot));
  const racers = players.map(({ id, recording }, index) => ({
    id,
    result: (recording === 'checked' && results[index]) || null,
  }));
  const finishers = rankRace(players[0].setup.mode, racers);
  const places = players.map(({ id }) => finishers.find((finisher) => finisher.id === id)?.place ?? players.length);
  endRound(draft, match, { kind: 'ranked', places, results });
  state.event = withRace(eventOf(state), { key: match.key, round, finishers });
  endMatch(state, match, null);
}

function seatOfHigherSeed(state: RoomState, { players: [first, second] }: MatchState): Seat {
  return higherSeed(scheduleOf(eventOf(state)).seeds, [first.id, second.id]) === first.id ? 0 : 1;
}

export function giveVerdict(draft: Draft, match: RunningMatch, { winner: judged, reason }: Decision): void {
  const { state } = draft;
  const { round } = match;
  const isGiven = judged === null && match.draws + 1 >= MOST_DRAWS && progressOf(state) === 'running';
  const winner = isGiven ? seatOfHigherSeed(state, match) : judged;
  match.draws = winner === null ? match.draws + 1 : 0;
  if (winner !== null) match.wins[winner] += 1;
  const stall = winner !== null && reason === 'stalled' ? round.players[otherSeat(winner)].detail : undefined;
  const members = forSeats((seat) => findMember(state, match.players[seat].id));
  const seriesWinner =
    findSeat((seat) => match.wins[seat] >= round.firstTo) ??
    findSeat((seat) => Boolean(members[seat] && !members[otherSeat(seat)]));
  const verdict: Verdict = {
    winner,
    reason,
    detail: isGiven ? 'higher-seed' : stall,
    results: forSeats((seat) => resultIn(draft.progressIn(round)[seat].snapshot)),
    bonus: winner !== null && reason === 'goal' ? clearBonus(round.players[winner].setup) : 0,
    wins: forSeats((seat) => match.wins[seat]),
    seriesOver: seriesWinner !== null || !members[0],
    seriesWinner,
  };
  endRound(draft, match, { kind: 'result', verdict });
  if (seriesWinner !== null && seriesWinner !== winner) announceEnd(state, match, otherSeat(seriesWinner), true);
  if (verdict.seriesOver) endMatch(state, match, seriesWinner);
}

/** With no winner, the match counts for nobody. Players who have left the room give up their places now. */
export function endMatch(state: RoomState, match: MatchState, winner: Seat | null): void {
  match.over = true;
  state.matches = state.matches.filter(({ over, round }) => !over || round);
  clearReadiness(state, match);
  for (const { id } of match.players) if (!findMember(state, id)) state.lineup = withdraw(plain(state.lineup), id);
  if (winner === null) return;
  const { key, players, wins, rounds, firstTo } = plain(match);
  const ids = forSeats((seat) => players[seat].id);
  const ruling: Pick<Duel, 'ruling'> = wins[winner] < (firstTo ?? state.options.firstTo) ? { ruling: 'walkover' } : {};
  state.event = withDuel(eventOf(state), { key, players: ids, wins, winner: ids[winner], rounds, ...ruling }, players);
  state.lineup = afterMatch(plain(state.lineup), ids[winner], ids[otherSeat(winner)], (id) => isPresent(state, id));
}

function announceEnd(state: RoomState, { players }: MatchState, gone: Seat, counts: boolean): void {
  const winner = counts ? players[otherSeat(gone)].name : null;
  state.seriesEnd = { gone: players[gone].name, winner, players: players.map(({ id }) => id) };
}

/** The round counts for nobody. The match goes on if its players are still here. */
export function abortRound({ state, now }: Draft, match: MatchState): void {
  if (!isRunning(match)) return;
  Object.assign(match, { round: null, idleSince: now });
  const players = new Set([...(state.stopped?.players ?? []), ...match.players.map(({ id }) => id)]);
  state.stopped = { broken: false, players: [...players] };
  if (!match.players.every(({ id }) => findMember(state, id))) endMatch(state, match, null);
}

/**
 * A place in a running round stays its player's until the verdict. Once a game has been won, to give up a seat
 * `willingly` loses the match, and to have it taken ends the match for nobody. An entrant withdraws from its event.
 */
export function giveUpPlace(state: RoomState, id: number, willingly: boolean): void {
  const match = matchOf(state, id);
  if (isRunning(match)) return;
  const wasEntrant = isEntrant(state, id);
  state.lineup = withdraw(plain(state.lineup), id);
  const member = findMember(state, id);
  if (member) member.ready = false;
  if (match && !match.race) {
    const seat = match.players[0].id === id ? 0 : 1;
    const begun = match.wins.some(Boolean);
    const counts = wasEntrant || (begun && willingly);
    if (begun) announceEnd(state, match, seat, counts);
    endMatch(state, match, counts ? otherSeat(seat) : null);
  }
  if (isEntrant(state, id)) state.event = { ...eventOf(state), withdrawn: [...eventOf(state).withdrawn, id] };
}

/** Of a match's players, or of everyone. */
export function clearReadiness(state: RoomState, match?: MatchState): void {
  for (const member of state.members) if (!match || indexIn(match, member.id) >= 0) member.ready = false;
}
