import { type Recording, type Setup, type Snapshot, sameResult, snapshotOf, startPlay, TIMINGS } from '@longbar/engine';
import { LIMITS, WAITS } from '../model/limits';
import { mapSeveral, type Several } from '../model/seat';
import type { ClientMessageOf } from '../protocol/messages';
import { isOver } from '../protocol/view';
import { playedUntil } from '../room/round';
import type { GameProgress, RoundState } from '../room/state';
import type { Claim, Delivery } from './check';

/**
 * How many snapshots a player may send before attack rows that were relayed to it must have arrived. Rows and
 * acknowledgements share a link, so an honest player needs two windows of unacknowledged snapshots; four leave a margin.
 */
const SNAPSHOTS_IN_TRANSIT = 4 * LIMITS.unacknowledged;

/** The most that a link's delay excuses, in milliseconds, or a client could hide by acknowledging nothing. */
const LONGEST_DELAY = 20_000;

export interface RelayedGame extends GameProgress {
  setup: Setup;
  snapshot: Snapshot;
  /** How far the game trails the room's clock through no fault of its own: by a late start, a stall or a sleep. */
  excused: number;
  /** The attack rows sent to this game. `inTransit` is how many more snapshots its player can send without having seen them. */
  deliveries: (Delivery & { inTransit: number })[];
  /** `null` until the recording has passed its check. */
  recording: Recording | null;
}

/** Whether one game could show `earlier` and then `later`. */
function follows(later: Snapshot, earlier: Snapshot): boolean {
  if (later.field.length !== earlier.field.length) return false;
  if (earlier.ending) return sameResult(later, earlier) && later.sent === earlier.sent;
  return (['frame', 'score', 'lines', 'sent'] as const).every((figure) => later[figure] >= earlier[figure]);
}

/** Passes one round's snapshots on, and keeps what the room and the checks need to know of them. A `player` is an index. */
export class Relay {
  readonly games: Several<RelayedGame>;
  private readonly attacks: boolean;

  constructor(
    round: RoundState,
    private readonly forward: (player: number, snapshot: Snapshot) => void,
  ) {
    this.attacks = round.attacks;
    this.games = mapSeveral(round.players, ({ setup }) => {
      const snapshot = snapshotOf(startPlay(setup));
      const pace = { movedAt: 0, behind: 0, tooSlowSince: null, lost: 0, excused: 0 };
      return { setup, snapshot, ...pace, deliveries: [], recording: null };
    });
  }

  /** `delay` is how long the snapshot may have been on its way. */
  takeSnapshot(round: RoundState, player: number, snapshot: Snapshot, now: number, delay: number): void {
    const game = this.games[player];
    if (!game || round.phase.kind === 'countdown' || !follows(snapshot, game.snapshot)) return;
    // After a game's finish or forfeit, only the curtain of one that ended may move.
    const { recording, forfeit } = round.players[player] ?? {};
    if ((recording !== 'awaited' || (round.race && forfeit) || isOver(round)) && !game.snapshot.ending) return;
    for (const delivery of game.deliveries.slice(-SNAPSHOTS_IN_TRANSIT)) {
      if (delivery.latest === null && --delivery.inTransit === 0) delivery.latest = snapshot.frame;
    }
    if (snapshot.frame > game.snapshot.frame) this.measurePace(round, game, snapshot, now, delay);
    this.pass(game, snapshot, now);
  }

  /** Gives what must be checked, or `null` if the last snapshot already contradicts the earlier ones. */
  takeFinish(player: number, { snapshot, recording }: ClientMessageOf<'finish'>, now: number): Claim | null {
    const game = this.games[player];
    if (!game || !follows(snapshot, game.snapshot)) return null;
    this.pass(game, snapshot, now);
    const sent = this.targetOf(game)?.deliveries ?? [];
    return { recording: { ...recording, setup: game.setup }, snapshot, received: game.deliveries, sent };
  }

  /** A player on a new link may have missed any attack rows that were on their way. */
  restartTransit(player: number): void {
    for (const delivery of this.games[player]?.deliveries ?? []) delivery.inTransit = SNAPSHOTS_IN_TRANSIT;
  }

  private targetOf(attacker: RelayedGame): RelayedGame | undefined {
    return this.attacks ? this.games.find((game) => game !== attacker) : undefined;
  }

  /**
   * Only time that is lost while snapshots keep coming counts. Silences are excused for as long as the game does not make
   * them up, within the allowance for stalls, and so is the link's delay.
   */
  private measurePace(round: RoundState, game: RelayedGame, { frame }: Snapshot, now: number, delay: number): void {
    const played = playedUntil(round, now);
    const trail = played - (1000 * frame) / TIMINGS[game.setup.region].framesPerSecond;
    if (now - game.movedAt >= WAITS.silence) game.excused += played - playedUntil(round, game.movedAt);
    game.excused = Math.min(game.excused, trail, WAITS.stalls);
    const ownTrail = trail - Math.min(delay, LONGEST_DELAY);
    game.lost = Math.min(game.excused, ownTrail);
    game.behind = ownTrail - game.excused;
    game.tooSlowSince = game.behind >= WAITS.tooFarBehind ? (game.tooSlowSince ?? now) : null;
  }

  private pass(game: RelayedGame, snapshot: Snapshot, now: number): void {
    const target = this.targetOf(game);
    if (snapshot.frame > game.snapshot.frame) game.movedAt = now;
    if (target && snapshot.sent > game.snapshot.sent) {
      const { sent: total, frame: sentOn } = snapshot;
      const earliest = target.snapshot.frame;
      target.deliveries.push({ total, sentOn, earliest, latest: null, inTransit: SNAPSHOTS_IN_TRANSIT });
    }
    game.snapshot = snapshot;
    this.forward(this.games.indexOf(game), snapshot);
  }
}
