import {
  advance,
  clearBonus,
  ENDING_FRAMES,
  GameEvent,
  type Play,
  type Recording,
  recordingOf,
  replayed,
  resultOf,
  type Snapshot,
  snapshotOf,
} from '@longbar/engine';
import { randomId } from '../chance';
import { Clock } from '../clock/clock';
import { runFrames } from '../clock/run-frames';
import { CURTAIN_DOWN } from '../draw/endings';
import { pads, pollPads } from '../input/devices';
import { hands, steer } from '../input/steering';
import { Signal } from '../signal';
import { playerName, scores } from '../stored/files';
import { saveReplay } from '../stored/replays';
import { withScore } from '../stored/scores';
import { isStackHigh, playEvents, playMusic, sound } from './audio';
import { showAhead } from './foresight';

/** After a hiccup, a solo game makes up this many frames at the most, and lets the rest go. */
const MOST_CATCH_UP = 6;

export type SoloStatus = 'playing' | 'paused' | 'ended';

export interface Origin {
  recording: Recording;
  frame: number;
}

export function bonusOf({ game }: Play): number {
  return resultOf(game).ending === 'cleared' ? clearBonus(game.setup) : 0;
}

/** One game played alone, from its first frame to its place in the scores and replays. */
export class SoloGame {
  readonly id = randomId();
  readonly hands = hands();
  readonly feed: Signal<Snapshot>;
  readonly status: Signal<SoloStatus>;
  private saved: { date: string; done: Promise<void> } | null = null;

  /** A game with an `origin` carries on from a replay. It starts paused, and enters no table. */
  constructor(
    readonly play: Play,
    readonly origin: Origin | null,
  ) {
    this.feed = new Signal(snapshotOf(play));
    this.status = new Signal<SoloStatus>(origin ? 'paused' : 'playing');
    this.hands.controller.onPress = () => showAhead(play.game, this.hands.controller, this.feed);
  }

  static takeOver(origin: Origin): SoloGame {
    return new SoloGame(replayed(origin.recording, origin.frame), origin);
  }

  readonly pause = (): void => {
    if (this.status.value !== 'playing') return;
    this.status.set(this.feed.value.ending ? 'ended' : 'paused');
    if (!this.feed.value.ending) sound.play('pause');
  };

  readonly resume = (): void => this.status.set('playing');

  /** Runs the game from the player's devices, until the function that it returns is called. */
  run(): () => void {
    const clock = new Clock(this.play.game.timing.framesPerSecond, performance.now());
    let padCount = pads.value.length;
    const stops = [
      steer([this.hands], this.pause),
      runFrames((now) => {
        this.refresh(clock, clock.due(now));
        return clock.nextLook(this.play.game.gravity);
      }),
      pads.subscribe(() => {
        if (pads.value.length < padCount) this.pause();
        padCount = pads.value.length;
      }),
    ];
    window.addEventListener('blur', this.pause);
    playMusic(true);
    return () => {
      for (const stop of stops) stop();
      window.removeEventListener('blur', this.pause);
      playMusic(false);
    };
  }

  /** Keeps the game as far as it got. Only the first call does. */
  save(): Promise<void> {
    if (!this.saved && this.play.game.frame > (this.origin?.frame ?? 0)) this.store(new Date().toISOString());
    return this.saved?.done ?? Promise.resolve();
  }

  /** Puts the name that the player has now on the saved score and replay. */
  readonly rename = (): void => {
    if (this.saved) this.store(this.saved.date);
  };

  private store(date: string): void {
    const { game } = this.play;
    const result = resultOf(game);
    const score = result.score + bonusOf(this.play);
    const name = playerName();
    if (!this.origin && score > 0) {
      const entry = { id: this.id, setup: game.setup, name, score, lines: result.lines, level: result.level, date };
      scores.update((before) => ({ scores: withScore(before.scores, entry) }));
    }
    const player = { name, recording: recordingOf(this.play), result };
    const done = saveReplay(this.id, {
      date,
      kind: this.origin ? 'practice' : 'solo',
      players: [player],
      winner: null,
    });
    this.saved = { date, done };
  }

  private refresh(clock: Clock, due: number): void {
    if (clock.isStall(due)) this.pause();
    pollPads();
    if (due === 0 || this.status.value !== 'playing') return;
    let events = 0;
    for (let frame = 0; frame < Math.min(due, MOST_CATCH_UP); frame++) {
      events |= advance(this.play, this.hands.controller.sample());
    }
    const snapshot = snapshotOf(this.play);
    this.feed.set(snapshot);
    playEvents(events);
    sound.setHurry(isStackHigh(this.play.game));
    if (events & GameEvent.cleared) sound.play('win');
    if (!snapshot.ending) return;
    playMusic(false);
    void this.save();
    if (snapshot.step >= (snapshot.ending === 'topout' ? CURTAIN_DOWN : ENDING_FRAMES)) this.status.set('ended');
  }
}
