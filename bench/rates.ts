// Usage: npm run rates
// Measures what a line pays and how many lines a life lasts at each class of speed, for the coach's stake.
import { writeFileSync } from 'node:fs';
import { createGame, PRESETS } from '@longbar/engine';
import { Advisor } from '../packages/bot/src/evaluate/advisor';
import { bestIn, type Position, positionAfter } from './play-out';
import { seededRandom } from './random';

const FILE = new URL('../packages/bot/src/evaluate/rates.json', import.meta.url);
/** For each class of speed, a level and hands that belong to it. */
const TERMS = [
  { level: 13, tapGap: 3, reaction: 0 },
  { level: 18, tapGap: 4, reaction: 0 },
  { level: 19, tapGap: 4, reaction: 0 },
  { level: 19, tapGap: 5, reaction: 0 },
  { level: 19, tapGap: 6, reaction: 0 },
  { level: 19, tapGap: 6, reaction: 4 },
  { level: 29, tapGap: 4, reaction: 0 },
  { level: 29, tapGap: 4, reaction: 2 },
  { level: 29, tapGap: 5, reaction: 1 },
  { level: 29, tapGap: 6, reaction: 2 },
];
/** Each class is played until it has had so many pieces, or so many top-outs. */
const ENOUGH = { pieces: 8000, topOuts: 50 };
/** A halt stays this many levels ahead, so that the stake is that of the middle of a game. */
const LEVELS_LEFT = 12;

const random = seededRandom(1);

function measure({ level, ...rhythm }: (typeof TERMS)[number]): { pay: number; life: number } {
  const cap = { level: level + LEVELS_LEFT, effect: 'halt' } as const;
  const rules = { ...PRESETS.nes, levelUp: 'ten-lines', topSpeedLevel: level, linePoints: 'flat', cap } as const;
  const start = {
    ...createGame({ rules, region: 'ntsc', mode: 'A', level, height: 0, seed: 'A08809' }),
    grace: 0,
  } as Position;
  const advisor = new Advisor({ ...rhythm, autoShift: false }, start);
  let [game, points, lines, topOuts] = [start, 0, 0, 0];
  for (let piece = 0; piece < ENOUGH.pieces && topOuts < ENOUGH.topOuts; piece++) {
    const best = bestIn(advisor, game);
    const after = best ? positionAfter(game, best, random()) : start;
    topOuts += Number(!best);
    points += after.score;
    lines += after.lines;
    game = { ...after, score: 0, lines: 0 };
  }
  // The life that was under way counts as half of one.
  const rate = { pay: Math.round(points / lines), life: Math.round(lines / (topOuts + 0.5)) };
  console.error(
    `Level ${level}, a tap in ${rhythm.tapGap} frames after ${rhythm.reaction}: ${rate.pay} points a line, ${rate.life} lines a life.`,
  );
  return rate;
}

writeFileSync(FILE, `${JSON.stringify(TERMS.map(measure), null, 2)}\n`);
