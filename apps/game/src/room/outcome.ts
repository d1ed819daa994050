import { recordingOf, resultIn, resultOf } from '@longbar/engine';
import { type ClientRound, otherSeat, type Replay, type RoomClient, SEATS, type Verdict } from '@longbar/match';
import type { PastGame } from '../storage/history';

export type Outcome = Pick<PastGame, 'outcome' | 'reason'>;

/**
 * How the player's game would go down in its history if nothing more were heard, or `null` if it counts for nobody.
 * A game in progress stands as lost, so that quitting avoids no loss. One that was `handedIn`, by ending
 * while the link was up, may still have won.
 */
export function outcomeOf(
  { status, membership }: Pick<RoomClient, 'status' | 'membership'>,
  handedIn: boolean,
): Outcome | null {
  if (!membership?.shown?.own) return null;
  const { id, room, shown } = membership;
  const { own } = membership.shown;
  if (room.phase.kind === 'result') {
    const { winner, reason } = room.phase.verdict;
    return { outcome: winner === null ? 'drawn' : winner === own.seat ? 'won' : 'lost', reason };
  }
  const owner = room.owned ? room.host : null;
  if (status.kind !== 'gone' || owner === id) return { outcome: 'lost', reason: 'left' };
  if (status.cause.reason === 'removed') return null;
  if (status.cause.reason === 'closed') {
    return owner === shown.round.players[otherSeat(own.seat)].id ? { outcome: 'won', reason: 'host-left' } : null;
  }
  return { outcome: handedIn ? 'unknown' : 'lost', reason: 'left' };
}

/** With each game whose recording is at hand. `null` if there is none. */
export function replayOf(
  { round, recordings, snapshots, own }: ClientRound,
  verdict: Verdict | null,
  date: string,
): Replay | null {
  const recorded = SEATS.flatMap((seat) => {
    const { name } = round.players[seat];
    if (own?.seat === seat) return { seat, name, recording: recordingOf(own.play), result: resultOf(own.play.game) };
    const recording = recordings[seat];
    const result = verdict?.results[seat] ?? resultIn(snapshots[seat]);
    return recording ? { seat, name, recording, result } : [];
  });
  const [first, ...rest] = recorded.map(({ name, recording, result }) => ({ name, recording, result }));
  const winner = SEATS.find((index) => verdict && recorded[index]?.seat === verdict.winner) ?? null;
  return first ? { date, kind: 'match', players: [first, ...rest], winner } : null;
}
