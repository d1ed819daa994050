import type { SoloGame } from '../play/solo-game';
import type { DrillName } from './drills';
import type { LessonName } from './lessons';
import type { DrillPlan, LessonPlan } from './plans';
import type { WindowRun } from './window-run';

/** Which of the practice screens is showing. `from` is what the player has just left, which keeps the focus. */
export type PracticePlace =
  | { at: 'drills'; from?: DrillName }
  | { at: 'lessons'; from?: LessonName }
  | { at: 'window'; from?: never }
  | { at: 'window-game'; run: WindowRun; game: SoloGame }
  | { at: 'setup'; drill: DrillName }
  | { at: 'drill'; game: SoloGame<DrillPlan> }
  | { at: 'lesson'; game: SoloGame<LessonPlan> };
