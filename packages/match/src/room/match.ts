// How a match ends: by its rounds, or by a player's going.
import { clearBonus, resultIn } from '@longbar/engine';
import { winsNeeded, withWalkover } from '../formats/corrections';
import { withWithdrawal } from '../formats/entries';
import { higherSeed } from '../formats/fixture';
import { scheduleOf } from '../formats/formats';
import { unfinishedOf, withRace, withSuspended } from '../formats/result-log';
import { withEndOfMatch } from '../formats/winner-stays';
import { entrantName } from '../model/event';
import { isFriendly, type Match, MOST_ROUNDS, matchAt, matchOf } from '../model/match';
import { parAfter } from '../model/party';
import { stationOfGuest } from '../model/person';
import { findSeat, forSeats, otherSeat, type Pair, type Seat } from '../model/seat';
import { isWindowKey } from '../model/window';
import { isOver, type RoundPhase, type Verdict } from '../protocol/view';
import type { Decision } from './judge';
import { afterMatch, changeLineup, enter, withdraw } from './lineup';
import { rankRace } from './ranking';
import { gamesIn, isUneventful, judgeDuel, runRound } from './round';
import {
  clearReadiness,
  type Draft,
  eventOf,
  findMember,
  isAtHand,
  isEntrant,
  plain,
  playerIn,
  progressOf,
  type RoomState,
  type RoundState,
} from './state';
import { recordAttempt } from './window';

/** In an event, the last of so many draws in a row goes to the higher seed. */
const MOST_DRAWS = 3;
/** For reaching the mode B goal before the opponent. */
const FIRST_BONUS = 1000;

/** Takes each running round through the changes that are due. */
export function runRounds(draft: Draft): void {
  // Most rounds need nothing on most ticks, and a draft of each would hold up the snapshots of a full room.
  const due = plain(draft.live.rounds).flatMap((round, index) =>
    isOver(round) || isUneventful(draft, round) ? [] : (draft.live.rounds[index] ?? []),
  );
  for (const round of due) {
    if (!runRound(draft, round)) continue;
    const decision = round.race ? null : judgeDuel(round, gamesIn(draft, round));
    if (decision) giveVerdict(draft, round, decision);
    else if (isWindowKey(round.match)) endAttempt(draft, round);
    else rankRacers(draft, round);
  }
}

/** A match stays open for as long as a round of it runs. */
function matchFor({ saved }: RoomState, round: RoundState): Match {
  return matchAt(saved, round.match) as Match;
}

function endRound(draft: Draft, round: RoundState, phase: RoundPhase, isKept = true): void {
  const match = matchFor(draft, round);
  Object.assign(round, { phase, since: draft.now, wins: [...match.wins] });
  match.playing = false;
  match.rounds = [...match.rounds, round.id].slice(-MOST_ROUNDS);
  draft.live.idleSince[match.key] = draft.now;
  if (isKept) draft.outputs.push({ type: 'verdict', round: round.id });
}

/** The match stays open for the player's next game. */
function endAttempt(draft: Draft, round: RoundState): void {
  endRound(draft, round, { kind: 'ranked' }, recordAttempt(draft, round));
}

/** A racer who gave up keeps the figures of its checked recording. */
function rankRacers(draft: Draft, round: RoundState): void {
  const results = gamesIn(draft, round).map(({ snapshot }) => resultIn(snapshot));
  const racers = round.players.map(({ id, recording }, index) => ({
    id,
    result: (recording === 'checked' && results[index]) || null,
  }));
  const finishers = rankRace(round.players[0].setup.mode, racers);
  for (const { id, place, result } of finishers) {
    const [member, player] = [findMember(draft, id), playerIn(round, id)];
    if (member && player && result) member.par = parAfter(member.par, player.setup, result, place === 1);
  }
  endRound(draft, round, { kind: 'ranked' });
  draft.saved.event = withRace(eventOf(draft), { key: round.match, round: round.id, finishers });
  endMatch(draft, matchFor(draft, round), null);
}

export function giveVerdict(draft: Draft, round: RoundState, { winner: judged, reason }: Decision): void {
  const match = matchFor(draft, round);
  const ids = forSeats((seat) => round.players[seat].id);
  const isInEvent = progressOf(draft) === 'running' && !isFriendly(match.key);
  const isGiven = judged === null && match.draws + 1 >= MOST_DRAWS && isInEvent;
  const winner = isGiven ? findSeat((seat) => ids[seat] === higherSeed(scheduleOf(eventOf(draft)).seeds, ids)) : judged;
  match.draws = winner === null ? match.draws + 1 : 0;
  if (winner !== null) match.wins[winner] += 1;
  const stall = winner !== null && reason === 'stalled' ? round.players[otherSeat(winner)].detail : null;
  const isHere = forSeats((seat) => findMember(draft, ids[seat]) !== undefined);
  const seriesWinner =
    findSeat((seat) => match.wins[seat] >= round.firstTo) ??
    findSeat((seat) => isHere[seat] && !isHere[otherSeat(seat)]);
  const results = forSeats((seat) => resultIn(gamesIn(draft, round)[seat].snapshot));
  const verdict: Verdict = {
    winner,
    reason,
    detail: isGiven ? 'higher-seed' : stall,
    results,
    bonus: winner !== null && reason === 'goal' ? clearBonus(round.players[winner].setup) + FIRST_BONUS : 0,
    seriesOver: seriesWinner !== null || !isHere[0],
    seriesWinner,
  };
  const kept = { round: round.id, winner, reason, scores: forSeats((seat) => results[seat].score) };
  draft.saved.verdicts = [...plain(draft.saved.verdicts), kept];
  const game = { round: round.id, winner, scores: kept.scores, lines: forSeats((seat) => results[seat].lines) };
  match.games = [...plain(match.games), game].slice(-MOST_ROUNDS);
  endRound(draft, round, { kind: 'result', verdict });
  if (seriesWinner !== null && seriesWinner !== winner) announceEnd(draft, ids, otherSeat(seriesWinner), true);
  // A friendly stays open for another game.
  if (isFriendly(match.key)) match.wins = [0, 0];
  else if (verdict.seriesOver) endMatch(draft, match, seriesWinner);
}

/** With no winner, the match counts for nobody. Players who have left the room give up their seats now. */
export function endMatch(state: RoomState, match: Match, winner: Seat | null): void {
  const ended = plain(match);
  const { key, players, wins } = ended;
  const isWon = winner !== null && wins[winner] >= winsNeeded(eventOf(state), key);
  state.saved.matches = state.saved.matches.filter((each) => each.key !== key);
  clearReadiness(state, players);
  for (const id of players) if (id && !findMember(state, id)) changeLineup(state, (lineup) => withdraw(lineup, id));
  if (winner === null) return;
  const ids = players as Pair<number>;
  const event = eventOf(state);
  const stopped = event.plan.format === 'winner-stays' ? [] : [ended];
  state.saved.event = isWon
    ? withEndOfMatch(event, { ...unfinishedOf(ended), winner: ids[winner] })
    : withSuspended(withWalkover(event, ended, ids[winner]), stopped);
  const loser = ids[otherSeat(winner)];
  changeLineup(state, (lineup) => afterMatch(lineup, ids[winner], loser, (id) => isAtHand(state, id)));
  // Someone who plays at stations has no device on which to ask for another turn.
  if (progressOf(state) === 'open' && stationOfGuest(state.saved, loser))
    changeLineup(state, (lineup) => enter(lineup, loser));
}

function announceEnd(state: RoomState, players: Pair<number>, gone: Seat, counts: boolean): void {
  const names = forSeats((seat) => entrantName(eventOf(state), players[seat]));
  state.live.seriesEnd = { news: { gone: names[gone], winner: counts ? names[otherSeat(gone)] : null }, players };
}

/** The round counts for nobody. The match goes on if its players are still here. */
export function abortRound(draft: Draft, match: Match, cause: 'aborted' | 'friendly' = 'aborted'): void {
  const { live } = draft;
  if (!match.playing) return;
  match.playing = false;
  live.rounds = live.rounds.filter((round) => isOver(round) || round.match !== match.key);
  live.idleSince[match.key] = draft.now;
  const players = new Set([...(live.stopped?.players ?? []), ...match.players.filter((id) => id !== null)]);
  live.stopped = { cause, players: [...players] };
  if (!match.players.every((id) => findMember(draft, id))) endMatch(draft, match, null);
}

/** The match and its running round count for nobody. */
export function callOff(draft: Draft, match: Match): void {
  abortRound(draft, match);
  endMatch(draft, match, null);
}

/**
 * A place in a running round stays its player's until the verdict. Once a game has been won, to give up a seat
 * `willingly` loses the match, and to have it taken ends the match for nobody. An entrant withdraws from its event.
 */
export function giveUpPlace(state: RoomState, id: number, willingly: boolean): void {
  const match = matchOf(state.saved, id);
  if (match?.playing) return;
  const wasEntrant = isEntrant(state, id);
  changeLineup(state, (lineup) => withdraw(lineup, id));
  clearReadiness(state, [id]);
  if (wasEntrant) state.saved.event = withWithdrawal(eventOf(state), id, plain(state.saved.matches));
  if (!match || match.race) return;
  const seat = match.players[0] === id ? 0 : 1;
  const begun = match.wins.some(Boolean);
  if (begun) announceEnd(state, [...match.players] as Pair<number>, seat, wasEntrant || willingly);
  endMatch(state, match, begun && willingly && !wasEntrant ? otherSeat(seat) : null);
}
