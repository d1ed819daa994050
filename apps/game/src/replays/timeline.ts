import type { GameEvents, Recording } from '@longbar/engine';
import { atom } from 'nanostores';
import { ReplayCursor } from './replay-cursor';

/** The games of one replay, kept on the same frame. A shorter game stays on its last frame. */
export class Timeline {
  readonly cursors: ReplayCursor[];
  readonly lastFrame: number;
  readonly frame = atom(0);

  constructor(recordings: readonly Recording[]) {
    this.cursors = recordings.map((recording) => new ReplayCursor(recording));
    this.lastFrame = Math.max(...this.cursors.map(({ lastFrame }) => lastFrame));
  }

  get isOver(): boolean {
    return this.cursors.every(({ isOver }) => isOver);
  }

  /** Advances every game, and returns the events of `heard`, the game whose sounds are played. */
  forward(count: number, heard: ReplayCursor): GameEvents {
    const events = this.cursors.map((cursor) => cursor.forward(count));
    this.frame.set(Math.min(this.lastFrame, this.frame.get() + count));
    return events[this.cursors.indexOf(heard)] ?? 0;
  }

  seek(frame: number): void {
    for (const cursor of this.cursors) cursor.seek(frame);
    this.frame.set(Math.max(0, Math.min(this.lastFrame, frame)));
  }

  seekPiece(way: 1 | -1, of: ReplayCursor): void {
    of.seekPiece(way);
    this.seek(of.frame);
  }
}
