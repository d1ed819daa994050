export { botsOfMember, createBot } from './player/bot';
export { type Bot, createQuickBot } from './player/quick-bot';
export { STRENGTHS, type Strength } from './player/skills';
