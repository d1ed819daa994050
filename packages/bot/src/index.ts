export { type Bot, botsOfMember, createBot } from './player/bot';
export { STRENGTHS, type Strength } from './player/skills';
