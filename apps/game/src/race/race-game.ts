import {
  type GameEvents,
  isAtFinish,
  type Pace,
  paceOf,
  receiveDueAttacks,
  recordingOf,
  replayed,
  resultOf,
  startPlay,
} from '@longbar/engine';
import { type Decision, distinctName, judgeRace, type Replay, type ReplayPlayer } from '@longbar/match';
import { RunningGame, type RunningServices } from '../play/running-game';
import { ReplayCursor } from '../replays/replay-cursor';

/** A game that was stopped before its first piece landed leaves nothing to race. */
export function canBeRaced({ recording }: ReplayPlayer): boolean {
  return paceOf(replayed(recording)).pieces !== 0;
}

/** A game on the setup of a recorded one, which plays beside it and whose attack rows it gets on the same frames. */
export class RaceGame<Given extends RunningServices = RunningServices> extends RunningGame<Given> {
  readonly cursor: ReplayCursor;
  readonly pace: Pace;
  /** The player has not started the race yet. */
  isWaiting: boolean;
  private givenUp = false;

  constructor(
    services: Given,
    readonly recorded: ReplayPlayer,
    opening: 'wait' | 'count',
  ) {
    super(services, startPlay(recorded.recording.setup), opening);
    this.cursor = new ReplayCursor(recorded.recording);
    this.pace = paceOf(replayed(recorded.recording));
    this.isWaiting = opening === 'wait';
    this.status.listen(() => {
      this.isWaiting = false;
    });
  }

  override get isOver(): boolean {
    return super.isOver || this.givenUp || isAtFinish(this.pace, this.play);
  }

  /** The racer has seat 0. */
  get decision(): Decision {
    return judgeRace(this.play.game.setup.mode, [resultOf(this.play.game), resultOf(this.pace.final.game)]);
  }

  /** Ends the race where it stands. */
  giveUp(): void {
    this.givenUp = true;
    this.status.set('ended');
  }

  /** The recorded player's name, with `mark` after it if the racer has the same. */
  recordedName(racer: string, mark: string): string {
    return distinctName(this.recorded.name, [racer], (number) => (number === 2 ? mark : String(number)));
  }

  replayOf(date: string, name: string, mark: string): Replay {
    const racer = { name, recording: recordingOf(this.play), result: resultOf(this.play.game) };
    const recorded = { ...this.recorded, name: this.recordedName(name, mark) };
    return { date, kind: 'race', players: [racer, recorded], winner: this.decision.winner };
  }

  protected override advanceFrame(): GameEvents {
    if (!this.isOver) receiveDueAttacks(this.play, this.recorded.recording.attacks);
    this.cursor.forward(1);
    return super.advanceFrame();
  }
}
