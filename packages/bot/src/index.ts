export { type Bot, createBot } from './bot';
export { STRENGTHS, type Strength } from './skills';
