import { clearBonus, nextSeed, resultIn, seedAt, snapshotOf, startPlay } from '@longbar/engine';
import { type Decision, judge } from '../judge';
import { LIMITS, WAITS } from '../limits';
import { setupFor } from '../options';
import { isBetweenGames, memberOf, type Round } from '../room';
import { findSeat, forSeats, otherSeat, type Pair } from '../seat';
import { sendRecordings } from './game';
import { countdown, endPause, runPause } from './pause';
import { clearReadiness, fillSeats, recordSeries, restartSeries } from './seats';
import { connectionsOf, type Entry, type Turn } from './state';

/** Takes the room through every change of phase that is due. It runs after each event. */
export function moveOn(turn: Turn): void {
  const { room, entries } = turn.state;
  if (isBetweenGames(room)) {
    startIfReady(turn);
    return;
  }
  if (!entries) return;
  runCountdown(turn, entries);
  runPause(turn);
  forfeitStalled(turn, entries);
  decide(turn, entries);
}

function startIfReady(turn: Turn): void {
  const { state, now } = turn;
  const { room } = state;
  const [first, second] = forSeats((seat) => memberOf(room, room.seats[seat]));
  if (!first?.ready || !second?.ready) return;
  const { options } = room;
  const seed =
    options.seed === null ? seedAt(turn.random) : state.seriesSeed ? nextSeed(state.seriesSeed) : options.seed;
  const players = forSeats((seat) => {
    const { id, name } = seat === 0 ? first : second;
    return { id, name, setup: setupFor(options, seat, seed) };
  });
  state.seriesSeed = seed;
  state.countingSince = now;
  state.entries = forSeats((seat) => ({
    snapshot: snapshotOf(startPlay(players[seat].setup)),
    movedAt: now,
    forfeit: null,
    recording: null,
    deliveries: [],
  }));
  const round = { id: ++state.lastId, players, attacks: options.attacks, firstTo: options.firstTo };
  room.phase = { kind: 'countdown', round, count: countdown(turn) };
  clearReadiness(room);
}

function runCountdown(turn: Turn, entries: Pair<Entry>): void {
  const { room } = turn.state;
  if (room.phase.kind !== 'countdown') return;
  if (countdown(turn) > 0) {
    room.phase.count = countdown(turn);
    return;
  }
  const pauses = room.options.pausing ? LIMITS.pausesPerGame : 0;
  room.phase = { kind: 'playing', round: room.phase.round, pause: null, pausesLeft: [pauses, pauses] };
  for (const entry of entries) entry.movedAt = turn.now;
}

function forfeitStalled({ state, now }: Turn, entries: Pair<Entry>): void {
  const { phase } = state.room;
  if (phase.kind === 'playing' && phase.pause) return;
  const awaited = entries.filter(({ recording, forfeit }) => !recording && !forfeit);
  // Once the game is decided, playing on buys no more time for the recording.
  const stillFor = ({ movedAt }: Entry): number =>
    now - (phase.kind === 'checking' ? Math.min(movedAt, state.checkingSince) : movedAt);
  if (!awaited.some((entry) => stillFor(entry) >= WAITS.forfeit)) return;
  // Two games that stopped together both forfeit, whichever's last snapshot happened to arrive first.
  for (const entry of awaited) {
    if (stillFor(entry) >= WAITS.forfeit - WAITS.silence) entry.forfeit = 'stalled';
  }
}

/** Snapshots can only stop the games. The verdict waits until each player has forfeited or had its recording checked. */
function decide(turn: Turn, entries: Pair<Entry>): void {
  const { room } = turn.state;
  if (room.phase.kind === 'lobby') return;
  const { round } = room.phase;
  const decision = judge(
    { mode: round.players[0].setup.mode, attacks: round.attacks },
    forSeats((seat) => entries[seat].snapshot),
    forSeats((seat) => entries[seat].forfeit),
  );
  if (!decision) return;
  if (room.phase.kind !== 'checking') {
    endPause(turn);
    room.phase = { kind: 'checking', round };
    turn.state.checkingSince = turn.now;
  }
  if (entries.every(({ recording, forfeit }) => recording !== 'unchecked' && (recording || forfeit)))
    giveVerdict(turn, round, entries, decision);
}

function giveVerdict(turn: Turn, round: Round, entries: Pair<Entry>, { winner, reason }: Decision): void {
  const { state } = turn;
  const { room } = state;
  if (winner !== null) room.wins[winner] += 1;
  const present = forSeats((seat) => memberOf(room, round.players[seat].id) !== null);
  const champion =
    findSeat((seat) => room.wins[seat] >= round.firstTo) ??
    findSeat((seat) => present[seat] && !present[otherSeat(seat)]);
  const seriesOver = champion !== null || !present[0];
  const results = forSeats((seat) => resultIn(entries[seat].snapshot));
  const bonus = winner !== null && reason === 'goal' ? clearBonus(round.players[winner].setup) : 0;
  room.phase = { kind: 'result', round, verdict: { winner, reason, results, bonus, wins: [...room.wins], seriesOver } };
  for (const session of state.sessions) {
    if (round.players.some(({ id }) => id === session.id)) session.lastResult = room.phase;
  }
  sendRecordings(turn, connectionsOf(state.sessions));
  if (champion !== null) {
    const loser = otherSeat(champion);
    recordSeries(room, round.players[champion].name, round.players[loser].name);
    if (room.queue.length > 0 && present[champion]) room.seats[loser] = null;
  }
  if (seriesOver) restartSeries(state);
  fillSeats(room);
}

export function abort({ state }: Turn): void {
  const { room } = state;
  if (isBetweenGames(room)) return;
  room.phase = { kind: 'lobby', aborted: true };
  state.entries = null;
  if (room.seats.some((id) => !memberOf(room, id))) restartSeries(state);
  fillSeats(room);
}
