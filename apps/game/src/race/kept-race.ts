import { piecesDealt } from '@longbar/engine';
import type { Replay, ReplayPlayer } from '@longbar/match';
import i18next from 'i18next';
import { PIECES_TO_KEEP } from '../play/running-game';
import type { SoloServices } from '../play/solo-game';
import { withGame } from '../storage/progress';
import { highScoreOf, withScore } from '../storage/scores';
import { playerName } from '../storage/stores';
import { canBeRaced, RaceGame } from './race-game';

/** A race in the app, which goes into the player's records. */
export class KeptRace extends RaceGame<SoloServices> {
  readonly id = this.services.surroundings.secret();
  private saved: { date: string; done: Promise<void> } | null = null;

  /** `rivals` are the games that the player may choose among before the start. */
  constructor(
    services: SoloServices,
    readonly rivals: readonly ReplayPlayer[],
    recorded: ReplayPlayer,
    opening: 'wait' | 'count' = 'wait',
  ) {
    super(services, recorded, opening);
  }

  /** `null` if no game of the replay placed a piece. By default the race is against the answer, or the winner. */
  static of(services: SoloServices, replay: Replay, chosen?: number): KeptRace | null {
    const seat = chosen ?? (replay.kind === 'race' ? 0 : replay.winner);
    const rivals = replay.players.filter(canBeRaced);
    const recorded = rivals.find((player) => player === replay.players[seat ?? 0]) ?? rivals[0];
    return recorded ? new KeptRace(services, rivals, recorded) : null;
  }

  get names(): [string, string] {
    const name = playerName(this.services);
    return [name, this.recordedName(name, i18next.t('race.earlier'))];
  }

  /** The game is one that Solo would give with this seed typed in, and so counts in the high scores and in Progress. */
  get counts(): boolean {
    const { setup, attacks } = this.recorded.recording;
    const isUsual = !setup.start && !setup.limit && !setup.party && setup.speed === undefined;
    return isUsual && attacks.length === 0 && this.pace.pieces === null;
  }

  get isWorthKeeping(): boolean {
    return this.isOver || piecesDealt(this.play.statistics) >= PIECES_TO_KEEP;
  }

  against(recorded: ReplayPlayer): KeptRace {
    return new KeptRace(this.services, this.rivals, recorded);
  }

  again(): KeptRace {
    return new KeptRace(this.services, this.rivals, this.recorded, 'count');
  }

  replay(date = this.saved?.date ?? new Date().toISOString()): Replay {
    return this.replayOf(date, playerName(this.services), i18next.t('race.earlier'));
  }

  /** Saves the race so far, unless it was given up after a few pieces. A second call saves nothing. */
  save(): Promise<void> {
    if (!this.saved && this.isWorthKeeping) {
      const { progress, scores, replays } = this.services;
      const replay = this.replay();
      const entry = highScoreOf(this.id, replay);
      if (this.counts) progress.update((before) => withGame(before, this.play, replay.date));
      if (this.counts && entry.score > 0) scores.update((before) => ({ scores: withScore(before.scores, entry) }));
      this.saved = { date: replay.date, done: replays.saveOwn(this.id, replay) };
    }
    return this.saved?.done ?? Promise.resolve();
  }

  protected override onOver(): void {
    void this.save();
  }
}
