import {
  advance,
  type Buttons,
  ENDING_FRAMES,
  endingOf,
  type GameEvents,
  type Play,
  type Recording,
  receiveAttack,
  recordingOf,
  replayed,
  type Snapshot,
  snapshotOf,
  startPlay,
} from '@longbar/engine';
import { WAITS } from '../model/limits';
import { mapSeveral, type Pair, type Several } from '../model/seat';
import type { ClientMessage } from '../protocol/messages';
import { indexIn, type Round } from '../protocol/view';
import type { SavedGame } from './connection';

/** A game in which nothing moves still shows that it is running, on one frame in so many. */
const QUIET_FRAMES = 6;
/** A little under the allowance, so that one long stall and its count end before the room forfeits a game that stands. */
const MOST_LOST = WAITS.stalls - 500;

function isWorthSending(now: Snapshot, before: Snapshot): boolean {
  const moved = now.piece !== before.piece || now.step !== before.step || now.pending !== before.pending;
  return moved || now.frame % QUIET_FRAMES === 0;
}

/** One round as one client has it: every well, and its own game if it plays. */
export class ClientRound {
  /** In the order of the round's players. */
  readonly snapshots: Several<Snapshot>;
  /** The checked recordings of a round of two. */
  readonly recordings: Pair<Recording | null> = [null, null];
  /** `index` is the client's place among the round's players. */
  readonly own: { index: number; play: Play } | null;
  /** When the client's game goes on, during the count that follows a stall. */
  resumesAt: number | null = null;
  /** The milliseconds that the game has lost by stalls of which the room has yet to hear. */
  untoldStall = 0;
  private finished = false;
  private conceded = false;
  private rowsTaken = 0;

  constructor(
    /** The round as the client first saw it. The room's view has what changes. */
    readonly round: Omit<Round, 'phase' | 'wins'>,
    /** `null` for a client that only watches this round. */
    member: number | null,
    private readonly send: (message: ClientMessage) => void,
    saved?: SavedGame,
  ) {
    const index = indexIn(round, member);
    const plays = mapSeveral(round.players, ({ setup }, each) =>
      saved && each === index ? replayed({ ...saved.recording, setup }) : startPlay(setup),
    );
    this.snapshots = mapSeveral(plays, snapshotOf);
    this.own = plays[index] ? { index, play: plays[index] } : null;
    this.rowsTaken = this.own?.play.attacks.reduce((sum, { rows }) => sum + rows, 0) ?? 0;
    if (saved?.conceded) this.concede();
    else if (this.own && endingOf(this.own.play.game)) this.finish();
  }

  /** What a later client needs to go on with this game. */
  get saved(): SavedGame | undefined {
    return this.own
      ? { round: this.round.id, recording: recordingOf(this.own.play), conceded: this.conceded }
      : undefined;
  }

  /**
   * Holds the game to its allowance for stalls, when the round has run for so many milliseconds. The time that is lost
   * beyond the allowance is played with no buttons held, and a count that would pass it is cut short.
   */
  keepUp(played: number, now: number): void {
    const game = this.own?.play.game;
    if (!game) return;
    const spare = (): number => MOST_LOST - played + (1000 * game.frame) / game.timing.framesPerSecond;
    while (this.isLive && spare() < 0) this.step(0);
    if (this.resumesAt !== null) this.resumesAt = Math.min(this.resumesAt, now + spare());
  }

  /** Whether the client has a game here that it has not finished. */
  get isLive(): boolean {
    return this.own !== null && !this.finished;
  }

  get ownSnapshot(): Snapshot | undefined {
    return this.snapshots[this.own?.index ?? -1];
  }

  /** Whether the client's game has ended and the curtain is still moving. */
  get isEnding(): boolean {
    const snapshot = this.ownSnapshot;
    return Boolean(snapshot?.ending && snapshot.step < ENDING_FRAMES);
  }

  step(buttons: Buttons): GameEvents {
    const before = this.ownSnapshot;
    if (!this.own || !before) return 0;
    const { index, play } = this.own;
    const events = advance(play, buttons);
    const snapshot = snapshotOf(play);
    this.snapshots[index] = snapshot;
    if (endingOf(play.game) && !this.finished) this.finish();
    else if (events || isWorthSending(snapshot, before))
      this.send({ type: 'snapshot', round: this.round.id, snapshot });
    return events;
  }

  show(player: number, snapshot: Snapshot): void {
    if (player === this.own?.index || snapshot.field.length !== this.snapshots[player]?.field.length) return;
    this.snapshots[player] = snapshot;
    if (this.own && this.isLive && this.round.attacks && snapshot.sent > this.rowsTaken) {
      receiveAttack(this.own.play, snapshot.sent - this.rowsTaken);
      this.rowsTaken = snapshot.sent;
    }
  }

  concede(): void {
    this.conceded ||= this.isLive;
    this.finish();
  }

  /** Stops the client's game, and hands in its recording. */
  finish(): void {
    if (!this.isLive) return;
    this.finished = true;
    this.repeatFinish();
  }

  /** Sends the `finish` again on a new link, as the old link may have lost it. */
  repeatFinish(): void {
    const { own, ownSnapshot: snapshot, conceded } = this;
    if (!own || !snapshot || !this.finished) return;
    const { inputs, attacks } = recordingOf(own.play);
    this.send({ type: 'finish', round: this.round.id, snapshot, recording: { inputs, attacks }, conceded });
  }
}
