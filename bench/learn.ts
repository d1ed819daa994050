// Usage: npm run learn -- [--pieces MILLIONS] [--rate MILLIONTHS] [--last-rate MILLIONTHS] [--hardest PERCENT] [--approach SPEED] [--seed N] [--fresh]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FIRST_OUTPUT, isRowOfApproach, ROW_COUNT, UNITS, WEIGHT_SCALE } from '../packages/bot/src/evaluate/layout';
import { Lookahead } from '../packages/bot/src/evaluate/lookahead';
import { Network } from '../packages/bot/src/evaluate/network';
import { wholeFlag } from './flags';
import { seededRandom } from './random';
import { SelfPlay } from './self-play';
import { type Lesson, Student } from './student';

const FILE = new URL('../packages/bot/src/evaluate/learned.json', import.meta.url);
const REPORT_EVERY = 500_000;
/** The games that are played in turn, and the pieces that each plays before the network that they use is renewed. */
const ROUND = { games: 125, pieces: 32 };
/** How many recent lessons are kept, and how many of them are studied for each new one. */
const MEMORY = { lessons: 40_000, studied: 2 };

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({
  options: {
    pieces: text,
    rate: text,
    'last-rate': text,
    hardest: text,
    approach: text,
    seed: text,
    fresh: { type: 'boolean' },
  },
});
const pieces = 1e6 * wholeFlag('pieces', flags.pieces, 10);
/** The learning rate falls evenly from the first to the last. */
const firstRate = wholeFlag('rate', flags.rate, 15) / 1e6;
const lastRate = wholeFlag('last-rate', flags['last-rate'], 1) / 1e6;
/** The share of the games that have 15 taps a second on level 29, or just before it. */
const hardestShare = wholeFlag('hardest', flags.hardest, 25) / 100;
/** With a class of speed, only the lines before a change to it are played and learnt. All other values stay the same. */
const approach = flags.approach === undefined ? undefined : wholeFlag('approach', flags.approach, 0);
const random = seededRandom(wholeFlag('seed', flags.seed, 1));

function freshWeight(_: unknown, at: number): number {
  const row = Math.floor(at / UNITS);
  return (random() - 0.5) * (row < FIRST_OUTPUT ? 0.05 : 0.1);
}

const student = new Student(
  flags.fresh
    ? Float64Array.from({ length: ROW_COUNT * UNITS }, freshWeight)
    : Float64Array.from(JSON.parse(readFileSync(FILE, 'utf8')).flat() as number[], (weight) => weight / WEIGHT_SCALE),
  (row) => approach === undefined || isRowOfApproach(row, approach),
);

function save(): void {
  const weights = student.settled();
  const rows = Array.from({ length: ROW_COUNT }, (_, row) => `[${weights.subarray(row * UNITS, (row + 1) * UNITS)}]`);
  writeFileSync(FILE, `[\n${rows.join(',\n')}\n]\n`);
}

function report(piece: number): void {
  const { gain, risk, lessons } = student.errors;
  Object.assign(student.errors, { gain: 0, risk: 0, lessons: 0 });
  const [inGain, inRisk] = [gain, risk].map((squares) => Math.sqrt(squares / lessons).toFixed(4));
  console.error(
    `${piece / 1e6} million pieces in ${process.uptime().toFixed(0)} s. Errors: ${inGain} in the gain, ${inRisk} in the risk.`,
  );
}

let piece = 0;
const age = (): number => (flags.fresh ? piece : Number.POSITIVE_INFINITY);
const games = Array.from({ length: ROUND.games }, () => new SelfPlay(random, age, hardestShare, approach));
const memory: Lesson[] = [];
while (piece < pieces) {
  const lookahead = new Lookahead(new Network(student.settled()));
  for (const game of games)
    for (const lesson of game.play(lookahead, ROUND.pieces)) memory[piece++ % MEMORY.lessons] = lesson;
  const rate = firstRate + ((lastRate - firstRate) * piece) / pieces;
  for (let i = 0; i < MEMORY.studied * ROUND.games * ROUND.pieces; i++)
    student.study(memory[Math.floor(random() * memory.length)] as Lesson, rate);
  if (piece % REPORT_EVERY > 0) continue;
  save();
  report(piece);
}
