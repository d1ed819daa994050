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
import type { ClientMessage } from '../protocol/messages';
import { playerSeat, type Round } from '../protocol/room-view';
import { forSeats, type Pair, type Seat } from '../protocol/seat';
import type { SavedGame } from './connection';

/** A game in which nothing moves still shows that it is running, on one frame in so many. */
const QUIET_FRAMES = 6;

function isWorthSending(now: Snapshot, before: Snapshot): boolean {
  const moved = now.piece !== before.piece || now.step !== before.step || now.pending !== before.pending;
  return moved || now.frame % QUIET_FRAMES === 0;
}

/** One round as one client has it: both wells, and its own game if it has a seat. */
export class ClientRound {
  readonly snapshots: Pair<Snapshot>;
  /** Of a race, in the order of the round's `racers`. The client's own game is not kept up to date here. */
  readonly wells: Snapshot[];
  readonly recordings: Pair<Recording | null> = [null, null];
  readonly own: { seat: Seat; play: Play } | null;
  private finished = false;
  private conceded = false;
  private rowsTaken = 0;

  constructor(
    readonly round: Round,
    /** `null` for a client that only watches this round. */
    member: number | null,
    private readonly send: (message: ClientMessage) => void,
    saved?: SavedGame,
  ) {
    const seat = member === null ? null : playerSeat(round, member);
    const plays = forSeats((each) => {
      const { setup } = round.players[each];
      return saved && each === seat ? replayed({ ...saved.recording, setup }) : startPlay(setup);
    });
    this.snapshots = forSeats((each) => snapshotOf(plays[each]));
    const start = snapshotOf(startPlay(round.players[0].setup));
    this.wells = round.racers?.map(() => start) ?? [];
    this.own = seat === null ? null : { seat, play: plays[seat] };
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

  /** Plays on with no buttons held, until the game has run for so many milliseconds. */
  catchUp(played: number): void {
    const game = this.own?.play.game;
    while (game && this.isLive && 1000 * game.frame < played * game.timing.framesPerSecond) this.step(0);
  }

  /** Whether the client has a game here that it has not finished. */
  get isLive(): boolean {
    return this.own !== null && !this.finished;
  }

  /** Whether its game has ended and the curtain is still moving. */
  get isEnding(): boolean {
    const snapshot = this.own && this.snapshots[this.own.seat];
    return Boolean(snapshot?.ending && snapshot.step < ENDING_FRAMES);
  }

  step(buttons: Buttons): GameEvents {
    if (!this.own) return 0;
    const { seat, play } = this.own;
    const before = this.snapshots[seat];
    const events = advance(play, buttons);
    const snapshot = snapshotOf(play);
    this.snapshots[seat] = snapshot;
    if (endingOf(play.game) && !this.finished) this.finish();
    else if (events || isWorthSending(snapshot, before))
      this.send({ type: 'snapshot', round: this.round.id, snapshot });
    return events;
  }

  show(seat: Seat, snapshot: Snapshot): void {
    if (seat === this.own?.seat || snapshot.field.length !== this.snapshots[seat].field.length) return;
    this.snapshots[seat] = snapshot;
    if (this.own && this.isLive && this.round.attacks && snapshot.sent > this.rowsTaken) {
      receiveAttack(this.own.play, snapshot.sent - this.rowsTaken);
      this.rowsTaken = snapshot.sent;
    }
  }

  showWell(racer: number, snapshot: Snapshot): void {
    if (snapshot.field.length === this.wells[racer]?.field.length) this.wells[racer] = snapshot;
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

  /** For a new link, as the old one may have lost it. */
  repeatFinish(): void {
    if (!this.own || !this.finished) return;
    const { inputs, attacks } = recordingOf(this.own.play);
    const snapshot = this.snapshots[this.own.seat];
    this.send({
      type: 'finish',
      round: this.round.id,
      snapshot,
      recording: { inputs, attacks },
      conceded: this.conceded,
    });
  }
}
