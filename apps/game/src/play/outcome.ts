import { recordingOf, resultIn, resultOf } from '@longbar/engine';
import { type ClientState, otherSeat, type Replay, SEATS, type Table, type Verdict } from '@longbar/match';
import type { PastGame } from '../stored/history';

export type Outcome = Pick<PastGame, 'outcome' | 'reason'>;

/**
 * How the player's game would go down in its history if nothing more were heard, or `null` if it counts for nobody.
 * A game in progress stands as lost, so that pulling the plug dodges nothing. One that was `handedIn`, by ending
 * while the link was up, may still have won.
 */
export function outcomeOf(state: ClientState, handedIn: boolean): Outcome | null {
  const own = state.visit?.table?.own;
  if (!state.visit?.table || !own) return null;
  const { id, room, table } = state.visit;
  if (room.phase.kind === 'result') {
    const { winner, reason } = room.phase.verdict;
    return { outcome: winner === null ? 'drawn' : winner === own.seat ? 'won' : 'lost', reason };
  }
  const owner = room.owned ? room.host : null;
  if (state.kind !== 'gone' || owner === id) return { outcome: 'lost', reason: 'left' };
  if (state.farewell.reason === 'removed') return null;
  if (state.farewell.reason === 'closed') {
    return owner === table.round.players[otherSeat(own.seat)].id ? { outcome: 'won', reason: 'host-left' } : null;
  }
  return { outcome: handedIn ? 'unknown' : 'lost', reason: 'left' };
}

/** With each game whose recording is at hand. `null` if there is none. */
export function replayOf(
  { round, recordings, snapshots, own }: Table,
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
