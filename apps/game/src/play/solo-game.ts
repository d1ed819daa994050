import {
  advance,
  type Buttons,
  ENDING_FRAMES,
  endingOf,
  GameEvent,
  type Play,
  parseRuns,
  piecesDealt,
  recordingOf,
  replayed,
  resultOf,
  rewindFrame,
  type Snapshot,
  snapshotOf,
  startPlay,
} from '@longbar/engine';
import type { Replay } from '@longbar/match';
import { atom, type WritableAtom } from 'nanostores';
import { CURTAIN_DOWN } from '../board/draw/effects';
import { PlayerInput, steer } from '../input/player-input';
import { framesPerRowOf } from '../loop/loop';
import { isStackHigh, playEvents, playMusic } from '../sound/game-sounds';
import { withGame } from '../storage/progress';
import { totalOf, withScore } from '../storage/scores';
import type { GameChoices } from '../storage/settings';
import { playerName } from '../storage/stores';
import type { Services } from '../ui/services';
import { type Origin, type Plan, soloPlan, takeOverPlan } from './plan';

/** After a stall, a solo game catches up at most this many frames, and skips the rest. */
const MOST_CATCH_UP = 6;
/** The count before a paused game goes on: three numbers of half a second each. */
const RESUME = { from: 3, framesEach: 30 };
/** The frames for which the well stays in view once its goal is decided. */
const LINGER = 40;
/** A game that is given up is kept only if this many pieces came in it. */
const PIECES_TO_KEEP = 20;

export type SoloStatus = 'playing' | 'paused' | 'ended';

export type SoloServices = Pick<
  Services,
  'loop' | 'devices' | 'sound' | 'people' | 'settings' | 'scores' | 'progress' | 'replays' | 'surroundings'
>;

/** One game played alone, from its first frame to its place in the scores and replays. */
export class SoloGame<Kind extends Plan = Plan> {
  readonly id: string;
  readonly input = new PlayerInput();
  readonly feed: WritableAtom<Snapshot>;
  readonly status: WritableAtom<SoloStatus>;
  /** The countdown's number before a paused game resumes, or 0. */
  readonly count = atom(0);
  /** Whether the plan's goal was met, once that is decided. */
  readonly passed = atom<boolean | null>(null);
  /** A rewind replaces this object. */
  play: Play;
  /** Whether the player has rewound the game, which then sets no best. */
  rewound: boolean;
  private framesToResume = 0;
  private framesLingered = 0;
  private readonly piecesAtStart: number;
  private readonly script: Buttons[] | undefined;
  private saved: { date: string; name: string; done: Promise<void> } | null = null;

  constructor(
    private readonly services: SoloServices,
    readonly plan: Kind,
  ) {
    const { setup, origin, opening, script } = plan;
    this.id = services.surroundings.secret();
    this.play = origin ? replayed(origin.recording, origin.frame) : startPlay(setup);
    this.rewound = origin !== undefined;
    this.piecesAtStart = piecesDealt(this.play.statistics);
    this.feed = atom(snapshotOf(this.play));
    this.status = atom<SoloStatus>(opening === 'wait' ? 'paused' : 'playing');
    if (script) this.script = [...parseRuns(script)].flatMap(({ frames, buttons }) => Array(frames).fill(buttons));
    if (opening === 'count') this.resume();
    this.input.controller.onPress = () => {
      if (this.framesToResume === 0 && !this.isOver && !script) this.input.predict(this.play.game, this.feed.get());
    };
  }

  /** Starts a solo game, by default with the choices in the settings. */
  static start(services: SoloServices, choices: GameChoices = services.settings.value.solo): SoloGame {
    return new SoloGame(services, soloPlan(choices, services.surroundings.random));
  }

  static takeOver(services: SoloServices, origin: Origin): SoloGame {
    return new SoloGame(services, takeOverPlan(origin));
  }

  get isOver(): boolean {
    return endingOf(this.play.game) !== null || this.passed.get() !== null;
  }

  /** Whether the game waits for the player to start it. */
  get isWaiting(): boolean {
    const { opening, origin } = this.plan;
    return opening === 'wait' && this.status.get() === 'paused' && this.play.game.frame === (origin?.frame ?? 0);
  }

  get canRewind(): boolean {
    return this.plan.kind === 'practice' && !this.script;
  }

  /** The name that was typed for this game's score in place of the player's own, if any. */
  get otherName(): string | undefined {
    return this.saved?.name || undefined;
  }

  again(): SoloGame<Kind> {
    const finished = this.isOver && !this.rewound && !this.script ? this.play : null;
    return new SoloGame(this.services, this.plan.again(finished));
  }

  sameSeed(): SoloGame<Kind> {
    return new SoloGame(this.services, this.plan.sameSeed());
  }

  /** The last pieces again, as practice. A countdown comes first, since the first piece falls at once. */
  lastPieces(pieces: number): SoloGame<Kind> {
    const recording = recordingOf(this.play);
    const origin = { recording, frame: rewindFrame(recording, pieces) };
    return new SoloGame(this.services, { ...this.plan, kind: 'practice', origin, opening: 'count' });
  }

  /** A game from the same position that plays `script` by itself. */
  shown(script = ''): SoloGame<Kind> {
    return new SoloGame(this.services, { ...this.plan.sameSeed(), script });
  }

  /** Starts a game that waits before its first frame, and so needs no countdown. */
  readonly start = (): void => this.status.set('playing');

  readonly pause = (): void => {
    if (this.status.get() !== 'playing') return;
    this.status.set(this.isOver ? 'ended' : 'paused');
    if (!this.isOver) this.services.sound.play('pause');
  };

  readonly resume = (): void => {
    this.countDown(RESUME.from * RESUME.framesEach);
    this.status.set('playing');
  };

  /** Goes back to the current piece's spawn or, if the game is there already, to the previous piece's. */
  readonly rewind = (): void => {
    if (!this.canRewind || this.play.game.frame === 0) return;
    const recording = recordingOf(this.play);
    if (this.isOver) playMusic(this.services.sound, this.services.settings.value.tune);
    this.play = replayed(recording, rewindFrame(recording));
    this.rewound = true;
    this.saved = null;
    this.framesLingered = 0;
    this.passed.set(null);
    this.feed.set(snapshotOf(this.play));
    this.services.sound.play('hold');
    this.resume();
  };

  /** Runs the game from the player's devices, until the function that it returns is called. */
  run(onRestart?: () => void): () => void {
    const { loop, devices, sound, settings } = this.services;
    const stops = [
      steer(this.services, [this.input], (action) => {
        if (action === 'pause') this.pause();
        if (action === 'rewind') this.rewind();
        if (action === 'restart') onRestart?.();
      }),
      loop.run({
        framesPerSecond: this.play.game.timing.framesPerSecond,
        framesPerRow: () => framesPerRowOf(this.play.game),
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

  /** Saves the game so far, unless it was given up after a few pieces. A second call saves nothing. */
  save(): Promise<void> {
    const { play, plan } = this;
    const ended = this.isOver && play.game.frame !== (plan.origin?.frame ?? 0);
    const worthKeeping = ended || piecesDealt(play.statistics) - this.piecesAtStart >= PIECES_TO_KEEP;
    if (!this.saved && worthKeeping && !this.script) {
      const date = new Date().toISOString();
      if (plan.kind === 'solo') this.services.progress.update((before) => withGame(before, play, date));
      if (ended && !this.rewound) plan.onFinished?.(play);
      this.store(date, '');
    }
    return this.saved?.done ?? Promise.resolve();
  }

  /** Puts a name on the saved score and replay. An empty name means the player's own. */
  readonly rename = (name: string): void => {
    if (this.saved) this.store(this.saved.date, name);
  };

  /** The game so far. */
  replay(date = this.saved?.date ?? new Date().toISOString(), name = this.otherName): Replay {
    const { play } = this;
    const player = {
      name: name || playerName(this.services),
      recording: recordingOf(play),
      result: resultOf(play.game),
    };
    const { kind, drill } = this.plan;
    return { date, kind: kind === 'solo' ? 'solo' : 'practice', drill, players: [player], winner: null };
  }

  private store(date: string, name: string): void {
    const { setup, kind, replayId = this.id } = this.plan;
    const replay = this.replay(date, name);
    const [player] = replay.players;
    const { lines, level } = player.result;
    const score = totalOf(setup, player.result);
    if (kind === 'solo' && score > 0) {
      const entry = { id: this.id, setup, name: player.name, score, lines, level, date };
      this.services.scores.update((before) => ({ scores: withScore(before.scores, entry) }));
    }
    this.saved = {
      date,
      name,
      done: kind === 'lesson' ? Promise.resolve() : this.services.replays.saveOwn(replayId, replay),
    };
  }

  /** Taps during the count are dropped. A direction that is held when it ends counts from the first frame. */
  private countDown(frames: number): void {
    this.framesToResume = frames;
    this.count.set(Math.ceil(frames / RESUME.framesEach));
    this.input.forgetTaps();
  }

  private advance(frames: number): void {
    if (this.status.get() !== 'playing') return;
    if (this.framesToResume > 0) {
      this.countDown(Math.max(0, this.framesToResume - frames));
    } else if (this.isOver && !endingOf(this.play.game)) {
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
    let outcome = null;
    for (let frame = 0; frame < frames && !outcome; frame++) {
      events |= advance(play, this.script ? (this.script[play.game.frame] ?? 0) : this.input.buttons());
      if (this.passed.get() === null) outcome = this.plan.goal?.outcome(play);
    }
    const snapshot = snapshotOf(play);
    this.feed.set(snapshot);
    if (outcome) this.passed.set(outcome.passed);
    playEvents(sound, events);
    sound.setHurry(isStackHigh(play.game));
    if (events & GameEvent.cleared || (outcome?.passed && !snapshot.ending)) sound.play('win');
    if (!this.isOver) return;
    playMusic(sound, 0);
    void this.save();
    const shownFor = snapshot.ending === 'topout' ? CURTAIN_DOWN : ENDING_FRAMES;
    if (snapshot.ending && snapshot.step >= shownFor) this.status.set('ended');
  }
}
