// Usage: npm run bench:bot -- [FILE.ngf...]
import { resolve } from 'node:path';
import { createBot, STRENGTHS, type Strength, type Taps } from '@longbar/bot';
import { seedAt } from '@longbar/engine';
import { BENCHMARK_SEEDS, playGame } from './bot-game';
import { PARTY_STRENGTHS, winsOfEvening } from './party-evening';
import { measureReviews } from './review';
import { formatTable, median, percentile } from './rows';

const PARTY_EVENINGS = 16;
const PARTY_WINS = 3;
const STRONGEST_SCORE = 1_600_000;
const TEN_TAPS_SCORE = 750_000;
const TOP_TAP_RATE = 15.03;
const BEGINNER_LINES = { min: 10, max: 80 };
/** A quarter of a frame, for all but the one call in a thousand that the system itself may hold up. */
const CALL_MILLISECONDS = 4;

interface Measures {
  score: number;
  lines: number;
  /** The scores on reaching levels 19 and 29, or 0 for a level that the game did not reach. */
  milestones: number[];
  tapRate: number;
  /** The time that the bot's calls took, in milliseconds. */
  callP999: number;
  slowestCall: number;
}

function measure(strength: Strength, level: number, taps?: Taps): Measures {
  const calls: number[] = [];
  const plays = BENCHMARK_SEEDS.map((seed) => {
    const bot = createBot(strength, 0, taps);
    return playGame(level, seed, (game) => {
      const start = performance.now();
      const buttons = bot.buttons(game);
      calls.push(performance.now() - start);
      return buttons;
    });
  });
  return {
    score: median(plays.map(({ game }) => game.score)),
    lines: median(plays.map(({ game }) => game.lines)),
    milestones: ([19, 29] as const).map((level) =>
      median(plays.map(({ statistics }) => statistics.milestones[level] ?? 0)),
    ),
    tapRate: Math.max(...plays.map(({ statistics }) => statistics.bestTapRate)),
    callP999: percentile(calls, 0.999),
    slowestCall: percentile(calls, 1),
  };
}

function summary(measures: Measures): Record<string, number> {
  return {
    'median score': measures.score,
    'median lines': measures.lines,
    'at level 19': measures.milestones[0] ?? 0,
    'at level 29': measures.milestones[1] ?? 0,
    'top taps a second': Number(measures.tapRate.toFixed(2)),
    'call, p99.9 (ms)': Number(measures.callP999.toFixed(3)),
    'slowest call (ms)': Number(measures.slowestCall.toFixed(3)),
  };
}

const rows = STRENGTHS.map((strength) => measure(strength, 18));
const beginner = measure(STRENGTHS[0], 0);
const tenTaps = measure(5, 19, 10);
const holding = measure(5, 19, 'das');
const all = [...rows, beginner, tenTaps, holding];

console.log(`NES rules with a halt at level 39, NTSC, mode A, ${BENCHMARK_SEEDS.length} seeds`);
console.table({
  ...Object.fromEntries(rows.map((row, i) => [`strength ${STRENGTHS[i]}, level 18`, summary(row)])),
  [`strength ${STRENGTHS[0]}, level 0`]: summary(beginner),
  'strength 5, level 19, 10 taps': summary(tenTaps),
  'strength 5, level 19, DAS': summary(holding),
});

const evenings = Array.from({ length: PARTY_EVENINGS }, (_, index) =>
  winsOfEvening(seedAt((index + 0.5) / PARTY_EVENINGS)),
);
console.log(
  `Party rounds of twenty won by strengths ${PARTY_STRENGTHS.join('/')}: ${evenings.map((wins) => wins.join('/')).join(' ')}`,
);

const targets: [string, boolean][] = [
  [`each wins at least ${PARTY_WINS} party rounds in every evening`, Math.min(...evenings.flat()) >= PARTY_WINS],
  ['each median score is above the one below', rows.every((row, i) => row.score > (rows[i - 1]?.score ?? -1))],
  [`the strongest has a median of at least ${STRONGEST_SCORE}`, (rows.at(-1)?.score ?? 0) >= STRONGEST_SCORE],
  [`at ten taps a second its median from level 19 is at least ${TEN_TAPS_SCORE}`, tenTaps.score >= TEN_TAPS_SCORE],
  [`none taps more than ${TOP_TAP_RATE} times a second`, all.every((row) => row.tapRate <= TOP_TAP_RATE)],
  [
    `the weakest lasts ${BEGINNER_LINES.min} to ${BEGINNER_LINES.max} lines from level 0`,
    beginner.lines >= BEGINNER_LINES.min && beginner.lines <= BEGINNER_LINES.max,
  ],
  [`99.9% of calls take under ${CALL_MILLISECONDS} ms`, all.every((row) => row.callP999 < CALL_MILLISECONDS)],
];
for (const [target, met] of targets) console.log(`${met ? 'ok  ' : 'MISS'} ${target}`);
const reviews = measureReviews(process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file)));
console.log(`\n${formatTable(reviews)}`);
process.exitCode = targets.every(([, met]) => met) && reviews.every(([, , , , met]) => met !== false) ? 0 : 1;
