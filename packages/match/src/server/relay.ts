import { type Recording, type Snapshot, sameResult, snapshotOf, startPlay } from '@longbar/engine';
import { LIMITS } from '../protocol/limits';
import type { ClientMessageOf } from '../protocol/messages';
import type { Round } from '../protocol/room-view';
import { forSeats, otherSeat, type Pair, type Seat } from '../protocol/seat';
import { judgeRound } from '../room/round';
import type { RoundState } from '../room/state';
import type { Claim, Delivery } from './check';

/**
 * How many snapshots a player may send before attack rows that were relayed to it must have arrived. Rows and
 * acknowledgements share a link, so an honest player needs two windows of unacknowledged snapshots; four leave a margin.
 */
const SNAPSHOTS_IN_TRANSIT = 4 * LIMITS.unacknowledged;

interface RelayedGame {
  snapshot: Snapshot;
  movedAt: number;
  /** The attack rows sent to it. `inTransit` is how many more snapshots it can send without having seen them. */
  deliveries: (Delivery & { inTransit: number })[];
  /** Once it has passed its check. */
  recording: Recording | null;
}

/** Whether one game could show `earlier` and then `later`. */
function follows(later: Snapshot, earlier: Snapshot): boolean {
  if (later.field.length !== earlier.field.length) return false;
  if (earlier.ending) return sameResult(later, earlier) && later.sent === earlier.sent;
  return (['frame', 'score', 'lines', 'sent'] as const).every((figure) => later[figure] >= earlier[figure]);
}

/** Passes one round's snapshots on, and keeps what the room and the checks need to know of them. */
export class Relay {
  readonly games: Pair<RelayedGame>;

  constructor(
    private readonly round: Round,
    private readonly forward: (seat: Seat, snapshot: Snapshot) => void,
  ) {
    this.games = forSeats((seat) => {
      return {
        snapshot: snapshotOf(startPlay(round.players[seat].setup)),
        movedAt: 0,
        deliveries: [],
        recording: null,
      };
    });
  }

  /** Whether the snapshots so far name a winner, or a draw. */
  get isDecided(): boolean {
    return judgeRound(this.round, this.games, [null, null]) !== null;
  }

  takeSnapshot({ phase, players }: RoundState, seat: Seat, snapshot: Snapshot, now: number): void {
    const game = this.games[seat];
    if (phase.kind === 'countdown' || !follows(snapshot, game.snapshot)) return;
    // After a game's finish, only the curtain of one that ended may move.
    if ((players[seat].recording !== 'awaited' || phase.kind === 'result') && !game.snapshot.ending) return;
    for (const delivery of game.deliveries.slice(-SNAPSHOTS_IN_TRANSIT)) {
      if (delivery.latest === null && --delivery.inTransit === 0) delivery.latest = snapshot.frame;
    }
    this.pass(seat, snapshot, now);
  }

  /** Gives what must be checked, or `null` if the last snapshot already contradicts the earlier ones. */
  takeFinish(seat: Seat, { snapshot, recording }: ClientMessageOf<'finish'>, now: number): Claim | null {
    if (!follows(snapshot, this.games[seat].snapshot)) return null;
    this.pass(seat, snapshot, now);
    return {
      recording: { ...recording, setup: this.round.players[seat].setup },
      snapshot,
      received: this.games[seat].deliveries,
      sent: this.games[otherSeat(seat)].deliveries,
    };
  }

  /** A player on a new link may have missed any attack rows that were on their way. */
  restartTransit(seat: Seat): void {
    for (const delivery of this.games[seat].deliveries) delivery.inTransit = SNAPSHOTS_IN_TRANSIT;
  }

  private pass(seat: Seat, snapshot: Snapshot, now: number): void {
    const [game, opponent] = [this.games[seat], this.games[otherSeat(seat)]];
    if (snapshot.frame > game.snapshot.frame) game.movedAt = now;
    if (this.round.attacks && snapshot.sent > game.snapshot.sent) {
      const { sent: total, frame: sentOn } = snapshot;
      const earliest = opponent.snapshot.frame;
      opponent.deliveries.push({ total, sentOn, earliest, latest: null, inTransit: SNAPSHOTS_IN_TRANSIT });
    }
    game.snapshot = snapshot;
    this.forward(seat, snapshot);
  }
}
