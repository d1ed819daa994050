import type { SoloGame } from '../play/solo-game';
import type { DrillName } from './drills';
import type { LessonName } from './lessons';
import type { DrillPlan, LessonPlan } from './plans';

/** Which of the practice screens is showing. `from` is what the player has just left, which keeps the focus. */
export type PracticePlace =
  | { at: 'drills'; from?: DrillName }
  | { at: 'lessons'; from?: LessonName }
  | { at: 'setup'; drill: DrillName }
  | { at: 'drill'; game: SoloGame<DrillPlan> }
  | { at: 'lesson'; game: SoloGame<LessonPlan> };
