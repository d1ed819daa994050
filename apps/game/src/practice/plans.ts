import { seedAt } from '@longbar/engine';
import type { Plan } from '../play/plan';
import { bestOf, type Practice, withBest, withMedal } from '../storage/practice';
import type { Services } from '../ui/services';
import { bestKey, DRILLS, type DrillName, type DrillOptions } from './drills';
import type { Exercise } from './exercise';
import { LESSON_NAMES, type LessonName, type LessonOutcome, lessonExercise } from './lessons';
import { formatPosition, positionExercise, storedPosition } from './position';

type PlanServices = Pick<Services, 'practice' | 'settings' | 'surroundings'>;

/** The drills that are a game with a set-up. */
export type GameDrill = Exclude<DrillName, 'tapTest' | 'mistakes'>;

export interface DrillPlan extends Plan {
  readonly drill: GameDrill;
  readonly goal: Exercise;
  /** In Tucks and spins, the number of attempts passed in a row before this one. */
  readonly streak: number;
  /** The best before this attempt or, where the figure is the streak, before the streak. */
  readonly best: number | null;
}

export interface LessonPlan extends Plan {
  readonly lesson: LessonName;
  readonly goal: Exercise<LessonOutcome>;
}

function hasSetup(drill: DrillName): drill is GameDrill {
  return drill !== 'tapTest' && drill !== 'mistakes';
}

/** What the player last chose for a drill. */
export function optionsOf(practice: Practice, drill: DrillName): DrillOptions {
  if (!hasSetup(drill)) return {};
  if (drill === 'position') return { line: formatPosition(storedPosition(practice.position)) };
  return DRILLS[drill].valid(practice.options[drill] ?? {});
}

function keyOf(practice: Practice, drill: DrillName): string {
  return bestKey(drill, optionsOf(practice, drill), hasSetup(drill) ? practice.terms : undefined);
}

/** A drill's best under the options that the player last chose. */
export function bestAt(practice: Practice, drill: DrillName): number | null {
  return bestOf(practice, keyOf(practice, drill))?.figure ?? null;
}

export function recordAttempt({ practice }: Pick<Services, 'practice'>, drill: DrillName, figure: number): void {
  const attempt = { key: keyOf(practice.value, drill), figure, date: new Date().toISOString() };
  const record = (before: Practice): Practice => withBest(before, attempt);
  if (record(practice.value) !== practice.value) practice.update(record);
}

export function exerciseOf(practice: Practice, drill: GameDrill, seed: string, streak = 0): Exercise {
  return drill === 'position'
    ? positionExercise(storedPosition(practice.position), practice.terms, seed)
    : DRILLS[drill].create(optionsOf(practice, drill), practice.terms, seed, streak);
}

export function drillPlan(services: PlanServices, drill: GameDrill): DrillPlan {
  const { practice, surroundings } = services;
  // An attempt with one piece takes seconds, and a replay of each would soon push the real games out of the list.
  const replayId = drill === 'reach' || drill === 'tucks' ? surroundings.secret() : undefined;
  const attempt = (streak: number, seed = seedAt(surroundings.random()), bestBefore?: number | null): DrillPlan => {
    const best = bestBefore === undefined ? bestAt(practice.value, drill) : bestBefore;
    const goal = exerciseOf(practice.value, drill, seed, streak);
    return {
      setup: goal.setup,
      kind: 'practice',
      opening: goal.setup.start?.charged ? 'count' : undefined,
      drill,
      goal,
      streak,
      replayId,
      best,
      onFinished(play) {
        const figure = goal.outcome(play)?.figure ?? null;
        if (figure !== null) recordAttempt(services, drill, figure);
      },
      again: (finished) =>
        drill === 'tucks' && finished && goal.outcome(finished)?.passed
          ? attempt(streak + 1, undefined, best)
          : attempt(0),
      sameSeed: () => attempt(0, seed),
    };
  };
  return attempt(0);
}

/** A lesson's first try waits, so that the player can read the task. Later tries start at once. */
export function lessonPlan({ practice, settings }: PlanServices, lesson: LessonName): LessonPlan {
  const goal = lessonExercise(lesson);
  const retry: LessonPlan = {
    setup: goal.setup,
    kind: 'lesson',
    lesson,
    goal,
    onFinished(play) {
      const medal = goal.outcome(play)?.medal;
      if (!medal) return;
      practice.update((before) => withMedal(before, lesson, medal));
      if (lesson === LESSON_NAMES.at(-1)) settings.update((before) => ({ ...before, offerLessons: false }));
    },
    again: () => retry,
    sameSeed: () => retry,
  };
  return { ...retry, opening: 'wait' };
}
