import {
  advance,
  ENDING_FRAMES,
  GameEvent,
  type GameEvents,
  type Play,
  playBack,
  type Recording,
  type Snapshot,
  snapshotOf,
  startPlay,
} from '@longbar/engine';
import { atom, type WritableAtom } from 'nanostores';

/** A recording that can be shown at any of its frames. */
export class ReplayCursor {
  readonly feed: WritableAtom<Snapshot>;
  readonly lastFrame: number;
  play: Play;
  private frames: Iterator<GameEvents, void>;
  /** The frames on which a piece spawned or came out of the hold. */
  private readonly spawns = [0];

  constructor(readonly recording: Recording) {
    const survey = startPlay(recording.setup);
    for (const events of playBack(survey, recording)) {
      if (events & (GameEvent.spawn | GameEvent.hold) && survey.game.phase.kind === 'falling')
        this.spawns.push(survey.game.frame);
    }
    this.lastFrame = survey.game.frame;
    this.play = startPlay(recording.setup);
    this.frames = playBack(this.play, recording);
    this.feed = atom(snapshotOf(this.play));
  }

  get frame(): number {
    return this.play.game.frame;
  }

  /** Whether the last frame and the game-over animation have both been shown. */
  get isOver(): boolean {
    const { ending, step } = this.feed.get();
    return this.frame >= this.lastFrame && (!ending || step >= ENDING_FRAMES);
  }

  forward(count: number): GameEvents {
    let events = 0;
    for (let i = 0; i < count; i++) {
      if (this.frame < this.lastFrame) events |= this.frames.next().value ?? 0;
      else if (this.play.game.phase.kind === 'over') advance(this.play, 0);
    }
    this.feed.set(snapshotOf(this.play));
    return events;
  }

  /** Going back means playing from the start, which the engine does in a few milliseconds. */
  seek(frame: number): void {
    const target = Math.max(0, Math.min(this.lastFrame, frame));
    if (target < this.frame) {
      this.play = startPlay(this.recording.setup);
      this.frames = playBack(this.play, this.recording);
    }
    this.forward(target - this.frame);
  }

  seekPiece(way: 1 | -1): void {
    const { spawns, frame } = this;
    this.seek(
      way > 0
        ? (spawns.find((spawn) => spawn > frame) ?? this.lastFrame)
        : (spawns.findLast((spawn) => spawn < frame) ?? 0),
    );
  }

  /** The frame on which the piece on screen came in: where a player would take over. */
  get pieceFrame(): number {
    return this.spawns.findLast((spawn) => spawn <= this.frame) ?? 0;
  }
}
