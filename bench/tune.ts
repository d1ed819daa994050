// Usage: npm run tune -- [--generations N] [--population N] [--games N] [--seed N]
import { parseArgs } from 'node:util';
import { seedAt } from '@longbar/engine';
import { SCORING, type Weights } from '../packages/bot/src/evaluate/weights';
import { PlanningBot } from '../packages/bot/src/player/quick-bot';
import { SKILLS } from '../packages/bot/src/player/skills';
import { BENCHMARK_SEEDS, playGame } from './bot-game';
import { type Distribution, improve, meanOf } from './cross-entropy';
import { wholeFlag } from './flags';
import { seededRandom } from './random';

const NAMES = Object.keys(SCORING) as (keyof Weights)[];
/** The weights that are not tuned: `step` is the unit of the others, and the NES rules have no hold. */
const FIXED = ['step', 'heldBar'];

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { generations: text, population: text, games: text, seed: text } });

const generations = wholeFlag('generations', flags.generations, 10);
const population = wholeFlag('population', flags.population, 40);
const games = wholeFlag('games', flags.games, 20);
const random = seededRandom(wholeFlag('seed', flags.seed, 1));

function newSeed(): string {
  const seed = seedAt(random());
  return BENCHMARK_SEEDS.includes(seed) ? newSeed() : seed;
}

function weightsOf(values: number[]): Weights {
  return { ...SCORING, ...Object.fromEntries(NAMES.map((name, i) => [name, Number(values[i]?.toPrecision(2))])) };
}

function meanScore(wellWeights: Weights, seeds: string[]): number {
  const scores = seeds.map((seed) => {
    const bot = new PlanningBot({ ...SKILLS[4], wellWeights });
    return playGame(18, seed, (game) => bot.buttons(game)).game.score;
  });
  return Math.round(meanOf(scores));
}

let search: Distribution = NAMES.map((name) => ({
  mean: SCORING[name],
  spread: FIXED.includes(name) ? 0 : 0.3 * Math.abs(SCORING[name]),
}));
for (let generation = 1; generation <= generations; generation++) {
  console.error(`Generation ${generation} of ${generations}.`);
  const seeds = Array.from({ length: games }, newSeed);
  search = improve(search, population, random, (values) => meanScore(weightsOf(values), seeds));
}
const tuned = weightsOf(search.map(({ mean }) => mean));
const unseen = Array.from({ length: 10 * games }, newSeed);
console.error(
  `Mean of ${unseen.length} new games: ${meanScore(tuned, unseen)} tuned, ${meanScore(SCORING, unseen)} now.`,
);
console.log('export const SCORING: Weights =', tuned);
