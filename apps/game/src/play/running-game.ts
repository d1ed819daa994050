import {
  advance,
  ENDING_FRAMES,
  endingOf,
  GameEvent,
  type GameEvents,
  type Play,
  type Snapshot,
  snapshotOf,
} from '@longbar/engine';
import { atom, type WritableAtom } from 'nanostores';
import { CURTAIN_DOWN } from '../board/draw/effects';
import type { Action, StoredBindings } from '../input/bindings';
import { PlayerInput, steer } from '../input/player-input';
import { framesPerRowOf } from '../loop/loop';
import { isStackHigh, playEvents, playMusic } from '../sound/game-sounds';
import type { Settings } from '../storage/settings';
import type { Services } from '../ui/services';

/** After a stall, a game catches up at most this many frames, and skips the rest. */
const MOST_CATCH_UP = 6;
/** The count before a paused game goes on: three numbers of half a second each. */
const RESUME = { from: 3, framesEach: 30 };
/** The frames for which the well stays in view when a game is over without an ending. */
const LINGER = 40;
/** A game that is given up is kept only if this many pieces came in it. */
export const PIECES_TO_KEEP = 20;

export type GameStatus = 'playing' | 'paused' | 'ended';

export interface RunningServices extends Pick<Services, 'loop' | 'devices' | 'sound'> {
  settings: { value: StoredBindings & Pick<Settings, 'tune'> };
}

/** One person's game in real time, with its pauses and sounds. It stores nothing, so an exported page can run it too. */
export class RunningGame<Given extends RunningServices = RunningServices> {
  readonly input = new PlayerInput();
  readonly feed: WritableAtom<Snapshot>;
  readonly status: WritableAtom<GameStatus>;
  /** The countdown's number before a paused game resumes, or 0. */
  readonly count = atom(0);
  private framesToResume = 0;
  private framesLingered = 0;

  /** A rewind replaces `play`. By default the game starts at once. */
  constructor(
    protected readonly services: Given,
    public play: Play,
    opening?: 'wait' | 'count',
  ) {
    this.feed = atom(snapshotOf(play));
    this.status = atom<GameStatus>(opening === 'wait' ? 'paused' : 'playing');
    if (opening === 'count') this.resume();
    this.input.controller.onPress = () => {
      if (this.framesToResume === 0 && this.takesPresses) this.input.predict(this.play.game, this.feed.get());
    };
  }

  get isOver(): boolean {
    return endingOf(this.play.game) !== null;
  }

  protected get takesPresses(): boolean {
    return !this.isOver;
  }

  readonly pause = (): void => {
    if (this.status.get() !== 'playing') return;
    this.status.set(this.isOver ? 'ended' : 'paused');
    if (!this.isOver) this.services.sound.play('pause');
  };

  readonly resume = (): void => {
    this.framesLingered = 0;
    this.countDown(RESUME.from * RESUME.framesEach);
    this.status.set('playing');
  };

  /** Runs the game from the player's devices, until the function that it returns is called. */
  run(onRestart?: () => void): () => void {
    const { loop, devices, sound, settings } = this.services;
    const stops = [
      steer(this.services, [this.input], (action) => (action === 'restart' ? onRestart?.() : this.act(action))),
      loop.run({
        framesPerSecond: this.play.game.timing.framesPerSecond,
        framesPerRow: () => framesPerRowOf(this.play.game),
        isSteered: () => this.takesPresses && this.play.game.phase.kind === 'falling',
        advance: (frames, stalled) => (stalled ? this.pause() : this.advance(frames)),
      }),
      devices.interruption.listen(this.pause),
    ];
    playMusic(sound, settings.value.tune);
    return () => {
      for (const stop of stops) stop();
      playMusic(sound, 0);
    };
  }

  protected act(action: Action): void {
    if (action === 'pause') this.pause();
  }

  protected advanceFrame(): GameEvents {
    return advance(this.play, this.input.buttons());
  }

  /** Called once the game is over, and again while its ending is shown. */
  protected onOver(): void {}

  /** Taps during the count are dropped. A direction that is held when it ends counts from the first frame. */
  private countDown(frames: number): void {
    this.framesToResume = frames;
    this.count.set(Math.ceil(frames / RESUME.framesEach));
    this.input.forgetTaps();
  }

  private get isStopped(): boolean {
    return this.isOver && !endingOf(this.play.game);
  }

  private advance(frames: number): void {
    if (this.status.get() !== 'playing') return;
    if (this.framesToResume > 0) {
      this.countDown(Math.max(0, this.framesToResume - frames));
    } else if (this.isStopped) {
      this.framesLingered += frames;
      if (this.framesLingered >= LINGER) this.status.set('ended');
    } else {
      this.step(Math.min(frames, MOST_CATCH_UP));
    }
  }

  private step(frames: number): void {
    const { play } = this;
    const { sound } = this.services;
    let events = 0;
    for (let frame = 0; frame < frames && !this.isStopped; frame++) events |= this.advanceFrame();
    const snapshot = snapshotOf(play);
    this.feed.set(snapshot);
    playEvents(sound, events);
    sound.setHurry(isStackHigh(play.game));
    if (events & GameEvent.cleared) sound.play('win');
    if (!this.isOver) return;
    playMusic(sound, 0);
    this.onOver();
    const shownFor = snapshot.ending === 'topout' ? CURTAIN_DOWN : ENDING_FRAMES;
    if (snapshot.ending && snapshot.step >= shownFor) this.status.set('ended');
  }
}
