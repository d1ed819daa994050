import { type Snapshot, sameResult } from '@longbar/engine';
import type { Finding } from '../check';
import { LIMITS } from '../limits';
import type { ClientMessageOf } from '../messages';
import { isBetweenGames, type Round, roundOf } from '../room';
import { findSeat, otherSeat, SEATS, type Seat } from '../seat';
import { connectionsOf, type Entry, type Session, send, type Turn } from './state';

/**
 * Snapshots flow only as fast as they are acknowledged, and acknowledgements share a link with the attack rows.
 * So a player who has sent two windows' worth since the rows left has seen them. This is twice that.
 */
const SNAPSHOTS_IN_TRANSIT = 4 * LIMITS.unacknowledged;

/** One player's part in the round that is on show. */
export interface Part {
  round: Round;
  seat: Seat;
  entry: Entry;
  opponent: Entry;
}

export function partOf({ state }: Turn, id: number): Part | null {
  const round = roundOf(state.room);
  const seat = findSeat((candidate) => round?.players[candidate].id === id);
  if (!round || seat === null || !state.entries) return null;
  return { round, seat, entry: state.entries[seat], opponent: state.entries[otherSeat(seat)] };
}

/** Whether one game could show `earlier` and then `later`. */
function follows(later: Snapshot, earlier: Snapshot): boolean {
  if (later.field.length !== earlier.field.length) return false;
  if (earlier.ending) return sameResult(later, earlier) && later.sent === earlier.sent;
  return (['frame', 'score', 'lines', 'sent'] as const).every((figure) => later[figure] >= earlier[figure]);
}

/** Whether a member is one of the two in a game that has no verdict yet. */
export function isPlaying(turn: Turn, id: number): boolean {
  return !isBetweenGames(turn.state.room) && partOf(turn, id) !== null;
}

export function takeSnapshot(turn: Turn, part: Part, snapshot: Snapshot): void {
  const { entry } = part;
  if (turn.state.room.phase.kind === 'countdown' || !follows(snapshot, entry.snapshot)) return;
  // After its finish, only the curtain of a game that ended may move.
  if ((entry.recording || isBetweenGames(turn.state.room)) && !entry.snapshot.ending) return;
  for (const delivery of entry.deliveries.slice(-SNAPSHOTS_IN_TRANSIT)) {
    if (delivery.latest === null && --delivery.inTransit === 0) delivery.latest = snapshot.frame;
  }
  relay(turn, part, snapshot);
}

function relay(turn: Turn, { round, seat, entry, opponent }: Part, snapshot: Snapshot): void {
  if (snapshot.frame > entry.snapshot.frame) entry.movedAt = turn.now;
  if (round.attacks && snapshot.sent > entry.snapshot.sent) {
    opponent.deliveries.push({
      total: snapshot.sent,
      sentOn: snapshot.frame,
      earliest: opponent.snapshot.frame,
      latest: null,
      inTransit: SNAPSHOTS_IN_TRANSIT,
    });
  }
  entry.snapshot = snapshot;
  const others = turn.state.sessions.filter((session) => session.id !== round.players[seat].id);
  send(turn, connectionsOf(others), { type: 'snapshot', round: round.id, seat, snapshot });
}

export function takeFinish(turn: Turn, part: Part, { snapshot, recording, conceded }: ClientMessageOf<'finish'>): void {
  const { round, seat, entry, opponent } = part;
  const { room } = turn.state;
  if (entry.recording || entry.forfeit || isBetweenGames(room)) return;
  if (!follows(snapshot, entry.snapshot)) {
    entry.forfeit = 'false-result';
    return;
  }
  if (!snapshot.ending && (conceded || room.phase.kind !== 'checking')) entry.forfeit = 'conceded';
  relay(turn, part, snapshot);
  entry.recording = 'unchecked';
  turn.outputs.push({
    type: 'check',
    round: round.id,
    seat,
    claim: {
      recording: { ...recording, setup: round.players[seat].setup },
      snapshot,
      received: entry.deliveries,
      sent: opponent.deliveries,
    },
  });
}

export function takeCheck({ state }: Turn, round: number, seat: Seat, finding: Finding): void {
  const entry = state.entries?.[seat];
  if (roundOf(state.room)?.id !== round || entry?.recording !== 'unchecked') return;
  if ('fault' in finding) Object.assign(entry, { forfeit: finding.fault, recording: null });
  else entry.recording = finding.recording;
}

export function forfeitByLeaving(turn: Turn, id: number): void {
  const entry = partOf(turn, id)?.entry;
  if (entry && !entry.recording && !isBetweenGames(turn.state.room)) entry.forfeit ??= 'left';
}

export function sendRecordings(turn: Turn, to: number[]): void {
  const round = roundOf(turn.state.room);
  for (const seat of SEATS) {
    const recording = turn.state.entries?.[seat].recording;
    if (round && recording && recording !== 'unchecked')
      send(turn, to, { type: 'recording', round: round.id, seat, recording });
  }
}

/** Brings a new link up to date. Recordings go ahead of the room that `welcome` sends, and snapshots after it. */
export function catchUp(turn: Turn, session: Session, welcome: () => void): void {
  const { room, entries } = turn.state;
  const to = connectionsOf([session]);
  const part = partOf(turn, session.id);
  if (part && room.phase.kind === 'result') sendRecordings(turn, to);
  welcome();
  const round = roundOf(room);
  if (!round || !entries) return;
  for (const seat of SEATS) {
    if (seat !== part?.seat)
      send(turn, to, { type: 'snapshot', round: round.id, seat, snapshot: entries[seat].snapshot });
  }
  for (const delivery of part?.entry.deliveries ?? []) delivery.inTransit = SNAPSHOTS_IN_TRANSIT;
}
