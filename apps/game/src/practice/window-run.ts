// A qualifying window for one player.
import { PRESETS, RANGES } from '@longbar/engine';
import { DEFAULT_WINDOW, scoreWindow, type WindowPlan, type WindowScore, windowPlanSchema } from '@longbar/match';
import { atom, type WritableAtom } from 'nanostores';
import { SoloGame, type SoloServices } from '../play/solo-game';
import { bestOf, type Practice, withBest } from '../storage/practice';
import type { Services } from '../ui/services';

const NAME = 'window';

export interface WindowChoices {
  plan: WindowPlan;
  level: number;
}

/** What the player last chose. */
export function windowChoicesOf({ options }: Practice): WindowChoices {
  const { level, ...plan } = options[NAME] ?? {};
  const isLevel = Number.isInteger(level) && Number(level) >= 0 && Number(level) <= RANGES.startLevel.max;
  return {
    plan: windowPlanSchema.safeParse({ ...plan, cut: null }).data ?? { ...DEFAULT_WINDOW, minutes: 10 },
    level: isLevel ? Number(level) : 9,
  };
}

export function withWindowChoices(practice: Practice, { plan: { cut: _, ...plan }, level }: WindowChoices): Practice {
  return { ...practice, options: { ...practice.options, [NAME]: { ...plan, level } } };
}

/** Windows compete only at the same length, ranking and terms. The level is free in each game. */
function keyOf({ terms }: Practice, { minutes, rankBy, mark }: WindowPlan): string {
  const ranking = rankBy === 'over' ? `over=${mark}` : rankBy;
  return [NAME, `minutes=${minutes}`, ranking, terms.region, terms.dasOnly && 'das-only'].filter(Boolean).join(' ');
}

/** A stored best is one number. A kicker is under the mark, and so fits beside the number of games over it. */
function packed({ rankBy, mark }: WindowPlan, { figure, tieBreak }: WindowScore): number {
  return rankBy === 'over' ? figure * mark + tieBreak : figure;
}

export function bestWindowOf(practice: Practice, plan: WindowPlan): Omit<WindowScore, 'scores'> | null {
  const best = bestOf(practice, keyOf(practice, plan))?.figure;
  if (best === undefined) return null;
  return plan.rankBy === 'over'
    ? { figure: Math.floor(best / plan.mark), tieBreak: best % plan.mark }
    : { figure: best, tieBreak: 0 };
}

export class WindowRun {
  readonly plan: WindowPlan;
  readonly score: WritableAtom<WindowScore>;
  /** Whether this window has beaten the best one before it. */
  isNewBest = false;
  private readonly endsAt: number;
  private readonly counted = new Set<SoloGame>();

  constructor(private readonly services: SoloServices & Pick<Services, 'practice'>) {
    this.plan = windowChoicesOf(services.practice.value).plan;
    this.score = atom(scoreWindow(this.plan, []));
    this.endsAt = services.surroundings.now() + 60_000 * this.plan.minutes;
  }

  /** `null` once time is up. As in a room, a pause does not stop the clock. */
  get secondsLeft(): number | null {
    const left = this.endsAt - this.services.surroundings.now();
    return left > 0 ? Math.ceil(left / 1000) : null;
  }

  /** On the level that the player last chose, and a seed of its own. */
  nextGame(): SoloGame {
    const practice = this.services.practice.value;
    const { region, dasOnly } = practice.terms;
    const rules = { ...PRESETS.nes, ...(dasOnly && { dasOnly }) };
    const { level } = windowChoicesOf(practice);
    return SoloGame.start(this.services, { rules, region, mode: 'A', level, height: 0, seed: null });
  }

  /** A game counts once, as far as it has come, unless it was given up before it had scored. */
  count(game: SoloGame): void {
    const { score, ending } = game.feed.get();
    if (this.counted.has(game) || (score === 0 && !ending)) return;
    this.counted.add(game);
    void game.save();
    const { practice } = this.services;
    const now = scoreWindow(this.plan, [...this.score.get().scores, score]);
    const attempt = {
      key: keyOf(practice.value, this.plan),
      figure: packed(this.plan, now),
      date: new Date().toISOString(),
    };
    if (withBest(practice.value, attempt) !== practice.value) {
      this.isNewBest = true;
      practice.update((before) => withBest(before, attempt));
    }
    this.score.set(now);
  }
}
