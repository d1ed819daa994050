import {
  advance,
  type Buttons,
  endingOf,
  type GameEvents,
  parseRuns,
  piecesDealt,
  recordingOf,
  replayed,
  resultOf,
  rewindFrame,
  snapshotOf,
  startPlay,
} from '@longbar/engine';
import type { Replay } from '@longbar/match';
import { atom } from 'nanostores';
import type { Action } from '../input/bindings';
import { playMusic } from '../sound/game-sounds';
import { withGame } from '../storage/progress';
import { highScoreOf, withScore } from '../storage/scores';
import type { GameChoices } from '../storage/settings';
import { playerName } from '../storage/stores';
import type { Services } from '../ui/services';
import { type Origin, type Plan, soloPlan, takeOverPlan } from './plan';
import { PIECES_TO_KEEP, RunningGame } from './running-game';

export type SoloServices = Pick<
  Services,
  'loop' | 'devices' | 'sound' | 'people' | 'settings' | 'scores' | 'progress' | 'replays' | 'surroundings'
>;

/** One game played alone, from its first frame to its place in the scores and replays. */
export class SoloGame<Kind extends Plan = Plan> extends RunningGame<SoloServices> {
  readonly id: string;
  /** Whether the plan's goal was met, once that is decided. */
  readonly passed = atom<boolean | null>(null);
  /** Whether the player has rewound the game, which then sets no best. */
  rewound: boolean;
  private readonly piecesAtStart: number;
  private readonly script: Buttons[] | undefined;
  private saved: { date: string; name: string; done: Promise<void> } | null = null;

  constructor(
    services: SoloServices,
    readonly plan: Kind,
  ) {
    const { setup, origin, opening, script } = plan;
    super(services, origin ? replayed(origin.recording, origin.frame) : startPlay(setup), opening);
    this.id = services.surroundings.secret();
    this.rewound = origin !== undefined;
    this.piecesAtStart = piecesDealt(this.play.statistics);
    if (script) this.script = [...parseRuns(script)].flatMap(({ frames, buttons }) => Array(frames).fill(buttons));
  }

  /** Starts a solo game, by default with the choices in the settings. */
  static start(services: SoloServices, choices: GameChoices = services.settings.value.solo): SoloGame {
    return new SoloGame(services, soloPlan(choices, services.surroundings.random));
  }

  static takeOver(services: SoloServices, origin: Origin): SoloGame {
    return new SoloGame(services, takeOverPlan(origin));
  }

  override get isOver(): boolean {
    return super.isOver || this.passed.get() !== null;
  }

  protected override get takesPresses(): boolean {
    return !this.isOver && !this.script;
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

  /** Goes back to the current piece's spawn or, if the game is there already, to the previous piece's. */
  readonly rewind = (): void => {
    if (!this.canRewind || this.play.game.frame === 0) return;
    const recording = recordingOf(this.play);
    if (this.isOver) playMusic(this.services.sound, this.services.settings.value.tune);
    this.play = replayed(recording, rewindFrame(recording));
    this.rewound = true;
    this.saved = null;
    this.passed.set(null);
    this.feed.set(snapshotOf(this.play));
    this.services.sound.play('hold');
    this.resume();
  };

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
    const { kind, replayId = this.id } = this.plan;
    const replay = this.replay(date, name);
    const entry = highScoreOf(this.id, replay);
    if (kind === 'solo' && entry.score > 0)
      this.services.scores.update((before) => ({ scores: withScore(before.scores, entry) }));
    this.saved = {
      date,
      name,
      done: kind === 'lesson' ? Promise.resolve() : this.services.replays.saveOwn(replayId, replay),
    };
  }

  protected override act(action: Action): void {
    super.act(action);
    if (action === 'rewind') this.rewind();
  }

  protected override advanceFrame(): GameEvents {
    const { play, script } = this;
    const events = script ? advance(play, script[play.game.frame] ?? 0) : super.advanceFrame();
    if (this.passed.get() === null) this.passed.set(this.plan.goal?.outcome(play)?.passed ?? null);
    return events;
  }

  protected override onOver(): void {
    if (this.passed.get() && !endingOf(this.play.game)) this.services.sound.play('win');
    void this.save();
  }
}
