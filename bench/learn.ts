// Usage: npm run learn -- [--pieces MILLIONS] [--rate MILLIONTHS] [--seed N] [--fresh]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { FEATURE_COUNT } from '../packages/bot/src/evaluate/features';
import { Lookahead } from '../packages/bot/src/evaluate/lookahead';
import { LEAST_COST, Network, outputRow, ROW_COUNT, UNITS, WEIGHT_SCALE } from '../packages/bot/src/evaluate/network';
import { costOfClear, TOP_OUT } from '../packages/bot/src/evaluate/situation';
import { wholeFlag } from './flags';
import { seededRandom } from './random';
import { type Lesson, SelfPlay } from './self-play';

const FILE = new URL('../packages/bot/src/evaluate/learned.json', import.meta.url);
const REPORT_EVERY = 250_000;
const GROWING_UP = 600_000;
/** The lessons over which a row's errors are averaged. */
const AVERAGED = 50_000;
/** How many recent lessons are kept, and how many of them are studied for each new one. */
const MEMORY = { lessons: 10_000, studied: 2 };
/** The training games, played in turn a piece at a time. Only the games with no slips are reported. */
const GAMES = [
  { speed: 0, speedsUp: false, slips: 0 },
  { speed: 0, speedsUp: false, slips: 0.04 },
  { speed: 1, speedsUp: false, slips: 0 },
  { speed: 1, speedsUp: false, slips: 0.003 },
  { speed: 1, speedsUp: false, slips: 0.015 },
  { speed: 1, speedsUp: true, slips: 0.002 },
  { speed: 1, speedsUp: true, slips: 0.002 },
  { speed: 2, speedsUp: true, slips: 0.01 },
  { speed: 3, speedsUp: false, slips: 0 },
  { speed: 3, speedsUp: false, slips: 0.005 },
];

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { pieces: text, rate: text, seed: text, fresh: { type: 'boolean' } } });
const pieces = 1e6 * wholeFlag('pieces', flags.pieces, 10);
/** The learning rate falls evenly, to almost nothing at the last piece. */
const firstRate = wholeFlag('rate', flags.rate, 15) / 1e6;
const random = seededRandom(wholeFlag('seed', flags.seed, 1));

const weights = flags.fresh
  ? Float32Array.from(
      { length: ROW_COUNT * UNITS },
      (_, at) => (random() - 0.5) * (at < FEATURE_COUNT * UNITS ? 0.05 : 0.2),
    )
  : Float32Array.from(JSON.parse(readFileSync(FILE, 'utf8')).flat() as number[], (weight) => weight / WEIGHT_SCALE);
const network = new Network(weights);
/** For each row: the mean square of its share in the errors, and the lesson at which that was last worked out. */
const squares = new Float64Array(ROW_COUNT).fill(1e-3);
const seenAt = new Float64Array(ROW_COUNT);
const gradient = new Float32Array(UNITS);
let studied = 0;

/** RMSProp, with one scale for each row, so that a rare feature takes larger steps. */
function adjust(row: number, error: number, by: Float32Array, rate: number): void {
  const kept = (squares[row] as number) / (1 + (studied - (seenAt[row] as number)) / AVERAGED);
  const square = kept + (error * error) / AVERAGED;
  const step = (rate * error) / Math.sqrt(square + 1e-7);
  squares[row] = square;
  seenAt[row] = studied;
  for (let unit = 0, at = row * UNITS; unit < UNITS; unit++, at++)
    weights[at] = (weights[at] as number) - step * (by[unit] as number);
}

function study(lesson: Lesson, rate: number): void {
  studied += 1;
  network.see(lesson, lesson.speed);
  const error = ((network.costs[lesson.shape] as number) - lesson.cost) / (TOP_OUT - LEAST_COST);
  const row = outputRow(lesson.speed, lesson.shape);
  for (let unit = 0; unit < UNITS; unit++)
    gradient[unit] = (network.hidden[unit] as number) > 0 ? 4 * (weights[row * UNITS + unit] as number) : 0;
  adjust(row, error, network.hidden, rate);
  for (let i = 0; i < lesson.length; i++) adjust(lesson.list[i] as number, error, gradient, rate);
}

function save(): void {
  const rows = Array.from({ length: ROW_COUNT }, (_, row) =>
    JSON.stringify(
      [...weights.subarray(row * UNITS, (row + 1) * UNITS)].map((each) => Math.round(each * WEIGHT_SCALE)),
    ),
  );
  writeFileSync(FILE, `[\n${rows.join(',\n')}\n]\n`);
}

function report({ terms, tally }: SelfPlay): string {
  const { lines, fourLines, topOuts } = tally;
  Object.assign(tally, { lines: 0, fourLines: 0, topOuts: 0 });
  return `speed ${terms.speed}: ${((400 * fourLines) / lines).toFixed(1)}% in fours, ${(lines / topOuts).toFixed(0)} lines a life`;
}

let piece = 0;
// An untrained network would rather top out than pay the cost of lines, so at first lines are rewarded.
const lookahead = new Lookahead(network, (situation, lines) => {
  const grown = flags.fresh ? Math.min(1, piece / GROWING_UP) : 1;
  return grown * costOfClear(situation, lines) - (1 - grown) * 100 * lines;
});
const games = GAMES.map((terms) => new SelfPlay(lookahead, random, terms));
const memory: Lesson[] = [];
for (; piece < pieces; piece++) {
  memory[piece % MEMORY.lessons] = (games[piece % games.length] as SelfPlay).playPiece();
  const rate = firstRate * (1 - (0.97 * piece) / pieces);
  for (let i = 0; i < MEMORY.studied; i++) study(memory[Math.floor(random() * memory.length)] as Lesson, rate);
  if ((piece + 1) % REPORT_EVERY > 0) continue;
  save();
  const reports = games.filter(({ terms }) => terms.slips === 0).map(report);
  console.error(`${(piece + 1) / 1e6} million pieces in ${process.uptime().toFixed(0)} s. ${reports.join('; ')}.`);
}
