export { type Bot, createBot } from './player/bot';
export { STRENGTHS, type Strength } from './player/skills';
