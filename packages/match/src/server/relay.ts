import { type Recording, type Snapshot, sameResult, snapshotOf, startPlay, TIMINGS } from '@longbar/engine';
import { LIMITS, WAITS } from '../protocol/limits';
import type { ClientMessageOf } from '../protocol/messages';
import type { Round } from '../protocol/room-view';
import { forSeats, otherSeat, type Pair, type Seat } from '../protocol/seat';
import { judgeRound, playedUntil } from '../room/round';
import type { RoundState } from '../room/state';
import type { Claim, Delivery } from './check';

/**
 * How many snapshots a player may send before attack rows that were relayed to it must have arrived. Rows and
 * acknowledgements share a link, so an honest player needs two windows of unacknowledged snapshots; four leave a margin.
 */
const SNAPSHOTS_IN_TRANSIT = 4 * LIMITS.unacknowledged;

/** The most that a link's delay excuses, in milliseconds, or a client could hide by acknowledging nothing. */
const LONGEST_DELAY = 20_000;

interface RelayedGame {
  snapshot: Snapshot;
  movedAt: number;
  behind: number;
  /** How far it trails the room's clock through no fault of its own: by a late start, a stall or a sleep. */
  excused: number;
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
        behind: 0,
        excused: 0,
        deliveries: [],
        recording: null,
      };
    });
  }

  /** Whether the snapshots so far name a winner, or a draw. */
  get isDecided(): boolean {
    return judgeRound(this.round, this.games, [null, null]) !== null;
  }

  /** `delay` is how long the snapshot may have been on its way. */
  takeSnapshot(running: RoundState, seat: Seat, snapshot: Snapshot, now: number, delay: number): void {
    const { phase, players } = running;
    const game = this.games[seat];
    if (phase.kind === 'countdown' || !follows(snapshot, game.snapshot)) return;
    // After a game's finish, only the curtain of one that ended may move.
    if ((players[seat].recording !== 'awaited' || phase.kind === 'result') && !game.snapshot.ending) return;
    for (const delivery of game.deliveries.slice(-SNAPSHOTS_IN_TRANSIT)) {
      if (delivery.latest === null && --delivery.inTransit === 0) delivery.latest = snapshot.frame;
    }
    if (snapshot.frame > game.snapshot.frame) this.measurePace(running, seat, snapshot, now, delay);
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

  /**
   * Only time that is lost while snapshots keep coming counts. A silence is excused for as long as the game does not make
   * it up, and so is the link's delay.
   */
  private measurePace(running: RoundState, seat: Seat, { frame }: Snapshot, now: number, delay: number): void {
    const game = this.games[seat];
    const played = playedUntil(running, now);
    const trail = played - (1000 * frame) / TIMINGS[this.round.players[seat].setup.region].framesPerSecond;
    if (now - game.movedAt >= WAITS.silence) game.excused += played - playedUntil(running, game.movedAt);
    game.excused = Math.min(game.excused, trail);
    game.behind = trail - game.excused - Math.min(delay, LONGEST_DELAY);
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
