import { Coach, type Review, readGames, reviewOf, type Strength } from '@longbar/bot';
import type { Recording } from '@longbar/engine';
import { botGame } from '../packages/bot/src/played.fixture';
import { BENCHMARK_SEEDS } from './bot-game';
import { meanOf } from './cross-entropy';
import type { Row } from './rows';

const LINES = 230;
const FIRST_FINDINGS = 60;

function timedReview(recording: Recording): Review & { firstMs: number; allMs: number } {
  const start = performance.now();
  const [reading] = readGames([recording]);
  if (!reading) throw new Error('There is no game');
  const coach = new Coach(reading.style);
  const judgements = reading.landings.slice(0, FIRST_FINDINGS).map((landing) => coach.judge(landing));
  const firstMs = performance.now() - start;
  judgements.push(...reading.landings.slice(FIRST_FINDINGS).map((landing) => coach.judge(landing)));
  return { ...reviewOf(reading, judgements), firstMs, allMs: performance.now() - start };
}

/** Games of 230 lines from level 18. The misdrop comes at another piece in each. */
function plantedRows(strength: Strength): Row[] {
  const games = BENCHMARK_SEEDS.map((seed, index) => botGame(strength, { seed }, LINES, 20 + ((index * 97) % 450)));
  const reviews = games.flatMap(({ recording, planted }) => (planted ? { planted, ...timedReview(recording) } : []));
  const found = reviews.filter(({ planted, worst }) => worst[0]?.piece === planted).length;
  const [first, all] = (['firstMs', 'allMs'] as const).map(
    (time) => Math.max(...reviews.map((each) => each[time])) / 1000,
  ) as [number, number];
  return [
    [
      `Strength ${strength}: a misdrop has the largest loss`,
      `${found} of ${reviews.length}`,
      '',
      '9 in 10',
      found >= 0.9 * reviews.length,
    ],
    [
      `Strength ${strength}: the slowest review`,
      `${all.toFixed(1)} s, first findings ${first.toFixed(1)} s`,
      '',
      '20 s, and 2 s',
      all <= 20 && first <= 2,
    ],
  ];
}

export function measureReviews(): Row[] {
  const accuracies = ([2, 3, 4] as const).map((strength) =>
    meanOf(
      BENCHMARK_SEEDS.slice(0, 10).map(
        (seed) => timedReview(botGame(strength, { seed }, LINES).recording).accuracy ?? 0,
      ),
    ),
  );
  const rises = accuracies.every((accuracy, index) => accuracy > (accuracies[index - 1] ?? 0));
  return [
    ...plantedRows(4),
    ...plantedRows(5),
    [
      'Mean accuracy of strengths 2, 3 and 4',
      accuracies.map((each) => each.toFixed(1)).join(', '),
      '',
      'rising',
      rises,
    ],
  ];
}
