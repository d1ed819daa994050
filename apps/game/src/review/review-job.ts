import { type Judgement, type Reading, type Review, readGames, reviewOf, type Style } from '@longbar/bot';
import type { Recording } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import { atom, type WritableAtom } from 'nanostores';
import { mistakeAt } from '../play/retry';
import { withMistakes } from '../storage/mistakes';
import { withAccuracy } from '../storage/progress';
import { withReview } from '../storage/reviews';
import type { Services } from '../ui/services';
import { type ChosenHands, styleChosen } from './hands';
import { formatJudgements, keyOf, parseJudgements } from './kept-review';
import { type OwnRecords, ownPlayerIn } from './own-player';

export type ReviewServices = OwnRecords & Pick<Services, 'reviews' | 'practice'>;

/** What the worker is sent. */
export interface ReviewOrder {
  recordings: Recording[];
  styles: Style[];
}

export interface ReviewProgress {
  /** One review for each player, of the pieces judged so far. */
  reviews: Review[];
  /** The share of the work that is done, from 0 to 1. */
  done: number;
  failed: boolean;
}

/** The review of one replay: the stored review, or else a new one from a worker. */
export class ReviewJob {
  readonly findings: WritableAtom<ReviewProgress>;
  readonly readings: Reading[];
  private readonly recordings: Recording[];
  private readonly key: string;
  private judgements: Judgement[][];

  constructor(
    private readonly services: ReviewServices,
    private readonly replay: Replay,
    /** By player. */
    readonly hands: readonly ChosenHands[] = replay.players.map(() => 'own'),
  ) {
    this.recordings = replay.players.map(({ recording }) => recording);
    this.readings = readGames(
      this.recordings,
      replay.players.map((player, index) => styleChosen(player, hands[index])),
    );
    this.key = keyOf(replay, this.readings);
    this.judgements = this.readings.map(() => []);
    this.findings = atom(this.found());
  }

  /** Starts the review, and returns the function that cancels it. */
  run(startWorker: () => Worker, { addsMistakes } = { addsMistakes: true }): () => void {
    const { reviews, history } = this.services;
    let worker: Worker | undefined;
    let cancelled = false;
    void Promise.all([reviews.load(), history.load()]).then(() => {
      if (cancelled || this.findings.get().done === 1) return;
      const text = reviews.value.reviews.find(({ key }) => key === this.key)?.judgements ?? '';
      const kept = parseJudgements(text, this.readings);
      this.show(kept ?? this.readings.map(() => []));
      if (kept) return this.record(false);
      worker = startWorker();
      worker.onerror = () => this.findings.set({ ...this.found(), failed: true });
      worker.onmessage = ({ data }: MessageEvent<Judgement[][]>) => {
        this.show(this.judgements.map((before, index) => [...before, ...(data[index] ?? [])]));
        if (this.findings.get().done < 1) return;
        worker?.terminate();
        this.keep();
        this.record(addsMistakes);
      };
      const styles = this.readings.map(({ style }) => style);
      worker.postMessage({ recordings: this.recordings, styles } satisfies ReviewOrder);
    });
    return () => {
      cancelled = true;
      worker?.terminate();
    };
  }

  private show(judgements: Judgement[][]): void {
    this.judgements = judgements;
    this.findings.set(this.found());
  }

  private found(): ReviewProgress {
    const all = this.readings.flatMap(({ landings }) => landings).length;
    return {
      reviews: this.readings.map((reading, index) => reviewOf(reading, this.judgements[index] ?? [])),
      done: all === 0 ? 1 : this.judgements.flat().length / all,
      failed: false,
    };
  }

  private keep(): void {
    const review = { key: this.key, judgements: formatJudgements(this.judgements) };
    this.services.reviews.update((before) => withReview(before, review));
  }

  /** Only the player's own games count for progress and "My mistakes", and only as judged for their own hands. */
  private record(addsMistakes: boolean): void {
    const { services, replay } = this;
    const player = ownPlayerIn(replay, services);
    const own = this.findings.get().reviews[player];
    if (!own || this.hands[player] !== 'own') return;
    const { accuracy, worst, style } = own;
    if (replay.kind === 'solo' || replay.kind === 'race')
      services.progress.update((before) => withAccuracy(before, replay.date, accuracy));
    const mistakes = addsMistakes ? worst.map((moment) => mistakeAt(moment, style)) : [];
    if (mistakes.length > 0)
      services.practice.update((before) => ({ ...before, mistakes: withMistakes(before.mistakes, mistakes) }));
  }
}
