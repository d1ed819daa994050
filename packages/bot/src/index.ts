export { createBot } from './player/bot';
export { type Bot, botsOfMember, createQuickBot } from './player/quick-bot';
export { STRENGTHS, type Strength } from './player/skills';
export { Coach, type Judgement } from './review/coach';
export { COACH_VERSION, gradeOf, isSound } from './review/grades';
export { type Landing, landingsOf } from './review/landings';
export { CAUSES, REASONS } from './review/reasons';
export { type Moment, type Reading, type Review, readGames, reviewOf, turningPoint } from './review/review';
export type { Style } from './review/style';
