import {
  advance,
  ENDING_FRAMES,
  GameEvent,
  type Play,
  type Recording,
  recordingOf,
  replayed,
  resultOf,
  type Snapshot,
  seedAt,
  snapshotOf,
  startPlay,
} from '@longbar/engine';
import { DEFAULT_OPTIONS, setupFor } from '@longbar/match';
import { atom, type WritableAtom } from 'nanostores';
import { CURTAIN_DOWN } from '../board/draw/effects';
import { PlayerInput, steer } from '../input/player-input';
import { runnerFor } from '../loop/loop';
import { isStackHigh, playEvents, playMusic } from '../sound/game-sounds';
import { totalOf, withScore } from '../storage/scores';
import type { GameChoices } from '../storage/settings';
import { playerName } from '../storage/stores';
import type { Services } from '../ui/services';

/** After a hiccup, a solo game makes up this many frames at the most, and lets the rest go. */
const MOST_CATCH_UP = 6;

/** The count before a paused game goes on: three numbers of half a second each. */
const RESUME = { from: 3, framesEach: 30 };

export type SoloStatus = 'playing' | 'paused' | 'ended';

export interface Origin {
  recording: Recording;
  frame: number;
}

/** A game that is given up is kept only if this many pieces came in it. */
const PIECES_TO_KEEP = 20;

function piecesOf({ statistics }: Play): number {
  return Object.values(statistics.pieces).reduce((sum, count) => sum + count);
}

export type SoloServices = Pick<
  Services,
  'loop' | 'devices' | 'sound' | 'settings' | 'scores' | 'replays' | 'surroundings'
>;

/** One game played alone, from its first frame to its place in the scores and replays. */
export class SoloGame {
  readonly id: string;
  readonly input = new PlayerInput();
  readonly feed: WritableAtom<Snapshot>;
  readonly status: WritableAtom<SoloStatus>;
  /** The number on show while a resumed game still stands still, or 0. */
  readonly count = atom(0);
  private framesToResume = 0;
  private readonly piecesAtStart: number;
  private saved: { date: string; done: Promise<void> } | null = null;

  /** A game with an `origin` carries on from a replay. It starts paused, and enters no table. */
  private constructor(
    private readonly services: SoloServices,
    readonly play: Play,
    readonly origin: Origin | null,
    /** Starts the same kind of game afresh. */
    readonly again: () => SoloGame,
  ) {
    this.id = services.surroundings.secret();
    this.piecesAtStart = piecesOf(play);
    this.feed = atom(snapshotOf(play));
    this.status = atom<SoloStatus>(origin ? 'paused' : 'playing');
    this.input.controller.onPress = () => this.framesToResume === 0 && this.input.predict(play.game, this.feed.get());
  }

  /** By default with the choices that are in the settings. */
  static start(services: SoloServices, choices: GameChoices = services.settings.value.solo): SoloGame {
    const { rules, region, mode, level, height, seed } = choices;
    const options = { ...DEFAULT_OPTIONS, rules, region, mode, level, height };
    const setup = setupFor(options, null, seed ?? seedAt(services.surroundings.random()));
    return new SoloGame(services, startPlay(setup), null, () => SoloGame.start(services, choices));
  }

  static takeOver(services: SoloServices, origin: Origin): SoloGame {
    return new SoloGame(services, replayed(origin.recording, origin.frame), origin, () =>
      SoloGame.takeOver(services, origin),
    );
  }

  readonly pause = (): void => {
    if (this.status.get() !== 'playing') return;
    this.status.set(this.feed.get().ending ? 'ended' : 'paused');
    if (!this.feed.get().ending) this.services.sound.play('pause');
  };

  readonly resume = (): void => {
    this.countDown(RESUME.from * RESUME.framesEach);
    this.status.set('playing');
  };

  /** Runs the game from the player's devices, until the function that it returns is called. */
  run(onRestart?: () => void): () => void {
    const { loop, devices, sound, settings } = this.services;
    const stops = [
      steer(this.services, [this.input], (action) => {
        if (action === 'pause') this.pause();
        if (action === 'restart') onRestart?.();
      }),
      loop.run(runnerFor(this.play.game, (frames, stalled) => (stalled ? this.pause() : this.advance(frames)))),
      devices.interruption.listen(this.pause),
    ];
    playMusic(sound, settings.value.tune);
    return () => {
      for (const stop of stops) stop();
      playMusic(sound, 0);
    };
  }

  /** Keeps the game as far as it got, unless it is given up after a few pieces. It is kept once only. */
  save(): Promise<void> {
    const { game } = this.play;
    const ended = resultOf(game).ending !== null && game.frame > (this.origin?.frame ?? 0);
    const worthKeeping = ended || piecesOf(this.play) - this.piecesAtStart >= PIECES_TO_KEEP;
    if (!this.saved && worthKeeping) this.store(new Date().toISOString(), playerName(this.services));
    return this.saved?.done ?? Promise.resolve();
  }

  /** Puts a name on the saved score and replay. An empty one stands for the player's own. */
  readonly rename = (name: string): void => {
    if (this.saved) this.store(this.saved.date, name || playerName(this.services));
  };

  private store(date: string, name: string): void {
    const { game } = this.play;
    const result = resultOf(game);
    const score = totalOf(game.setup, result);
    if (!this.origin && score > 0) {
      const entry = { id: this.id, setup: game.setup, name, score, lines: result.lines, level: result.level, date };
      this.services.scores.update((before) => ({ scores: withScore(before.scores, entry) }));
    }
    const player = { name, recording: recordingOf(this.play), result };
    const done = this.services.replays.save(this.id, {
      date,
      kind: this.origin ? 'practice' : 'solo',
      players: [player],
      winner: null,
    });
    this.saved = { date, done };
  }

  /** Taps during the count are dropped. A direction that is held when it ends counts from the first frame. */
  private countDown(frames: number): void {
    this.framesToResume = frames;
    this.count.set(Math.ceil(frames / RESUME.framesEach));
    this.input.forgetTaps();
  }

  private advance(frames: number): void {
    const { sound } = this.services;
    if (this.status.get() !== 'playing') return;
    if (this.framesToResume > 0) {
      this.countDown(Math.max(0, this.framesToResume - frames));
      return;
    }
    let events = 0;
    for (let frame = 0; frame < Math.min(frames, MOST_CATCH_UP); frame++) {
      events |= advance(this.play, this.input.buttons());
    }
    const snapshot = snapshotOf(this.play);
    this.feed.set(snapshot);
    playEvents(sound, events);
    sound.setHurry(isStackHigh(this.play.game));
    if (events & GameEvent.cleared) sound.play('win');
    if (!snapshot.ending) return;
    playMusic(sound, 0);
    void this.save();
    if (snapshot.step >= (snapshot.ending === 'topout' ? CURTAIN_DOWN : ENDING_FRAMES)) this.status.set('ended');
  }
}
