import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Coach, type Review, readGames, reviewOf, type Strength, type Style } from '@longbar/bot';
import { type Recording, recordingOf } from '@longbar/engine';
import { importedHands } from '@longbar/match';
import { readNgf } from '@longbar/match/ngf';
import { botGame } from '../packages/bot/src/played.fixture';
import { measureAdvice } from './advice';
import { BENCHMARK_SEEDS, playGame } from './bot-game';
import { meanOf } from './cross-entropy';
import { median, type Row } from './rows';

const LINES = 230;
const FIRST_FINDINGS = 60;
const FEW_SEEDS = BENCHMARK_SEEDS.slice(0, 10);
/** A long game with hardly a four: its least lines, and the greatest share of them in fours. */
const NO_FOURS = { lines: 100, share: 0.1 };

interface Measured extends Review {
  firstMs: number;
  allMs: number;
  score: number;
  lost: number;
}

function sumOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function timedReview(recording: Recording, score: number, style?: Style): Measured {
  const start = performance.now();
  const [reading] = readGames([recording], [style]);
  if (!reading) throw new Error('There is no game');
  const coach = new Coach(reading.style);
  const judgements = reading.landings.slice(0, FIRST_FINDINGS).map((landing) => coach.judge(landing));
  const firstMs = performance.now() - start;
  judgements.push(...reading.landings.slice(FIRST_FINDINGS).map((landing) => coach.judge(landing)));
  const lost = sumOf(judgements.map(({ points }) => points));
  return { ...reviewOf(reading, judgements), firstMs, allMs: performance.now() - start, score, lost };
}

function reviewedGame(strength: Strength, level: number, seed: string, lines = Number.POSITIVE_INFINITY): Measured {
  const { recording, play } = botGame(strength, { seed, level }, lines);
  return timedReview(recording, play.game.score);
}

function accuracyOf(reviews: readonly Review[]): number {
  return meanOf(reviews.flatMap(({ accuracy }) => accuracy ?? []));
}

function points(value: number): string {
  return Math.round(value).toLocaleString('en');
}

function describe({ accuracy, score, lost }: Measured): string {
  return `accuracy ${accuracy}, score ${points(score)}, lost ${points(lost)}`;
}

/** Games of 230 lines from level 18. The misdrop comes at another piece in each. */
function plantedRows(strength: Strength): Row[] {
  const games = BENCHMARK_SEEDS.map((seed, index) => botGame(strength, { seed }, LINES, 20 + ((index * 97) % 450)));
  const reviews = games.flatMap(({ recording, planted }) => (planted ? { planted, ...timedReview(recording, 0) } : []));
  const found = reviews.filter(({ planted, worst }) => worst.slice(0, 3).some(({ piece }) => piece === planted)).length;
  const [first, all] = (['firstMs', 'allMs'] as const).map(
    (time) => Math.max(...reviews.map((each) => each[time])) / 1000,
  ) as [number, number];
  return [
    [
      `Strength ${strength}: a misdrop is among the three largest losses`,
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

function noKeysRow(): Row {
  const accuracies = [0, 9, 18, 19, 29].flatMap((level) =>
    ['5A3C10', ...FEW_SEEDS].flatMap(
      (seed) => timedReview(recordingOf(playGame(level, seed, () => 0)), 0).accuracy ?? [],
    ),
  );
  const highest = Math.max(0, ...accuracies);
  return ['No key pressed, levels 0 to 29: the highest accuracy', `${highest}`, '', 'under 30, or none', highest < 30];
}

function noFoursRow(usual: number): Row {
  const games = BENCHMARK_SEEDS.slice(0, 20).map((seed) => reviewedGame(3, 19, seed));
  const long = games.filter(({ moments }) => {
    const clears = moments.map(({ lines }) => lines);
    return (
      sumOf(clears) >= NO_FOURS.lines && sumOf(clears.filter((lines) => lines === 4)) <= NO_FOURS.share * sumOf(clears)
    );
  });
  const highest = Math.max(...long.map(({ accuracy }) => accuracy ?? 0));
  return [
    `Accuracy of ${long.length} long games with hardly a four`,
    `mean ${accuracyOf(long).toFixed(1)}, highest ${highest}`,
    '',
    `at most ${(usual - 10).toFixed(1)}`,
    highest <= usual - 10,
  ];
}

/** Whether, at each level, every placement of a worse grade cost at least as much as every one of a better grade. */
function gradesFollowPoints(reviews: readonly Review[]): boolean {
  const order = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];
  const sorted = reviews
    .flatMap(({ moments }) =>
      moments.map(({ landing, grade, points }) => ({ level: landing.game.level, rank: order.indexOf(grade), points })),
    )
    .sort((a, b) => a.level - b.level || a.rank - b.rank || a.points - b.points);
  return sorted.every(
    ({ level, points }, index) => sorted[index - 1]?.level !== level || points >= (sorted[index - 1]?.points ?? 0),
  );
}

function realRows(file: string): Row[] {
  const read = readNgf(readFileSync(file), basename(file), new Date().toISOString());
  if ('fault' in read) throw new Error(`${file} cannot be read: ${read.fault}`);
  return read.replays
    .flatMap(({ players }) => players)
    .map((player) => {
      const review = timedReview(player.recording, player.result.score, importedHands(player));
      const [blunders, pieces] = [
        review.moments.filter(({ grade }) => grade === 'blunder').length,
        review.moments.length,
      ];
      return [
        basename(file),
        `${describe(review)}, ${blunders} blunders in ${pieces}`,
        '',
        'one blunder in 25',
        25 * blunders <= pieces,
      ];
    });
}

/** `files` are NestrisChamps recordings of strong players. */
export function measureReviews(files: readonly string[]): Row[] {
  const real = files.flatMap(realRows);
  const third = BENCHMARK_SEEDS.map((seed) => reviewedGame(3, 18, seed));
  const others = ([2, 4, 5] as const).map((strength) =>
    FEW_SEEDS.map((seed) => reviewedGame(strength, 18, seed, LINES)),
  );
  const accuracies = others.toSpliced(1, 0, third).map(accuracyOf);
  const total = median(third.map(({ score, lost }) => score + lost));
  const foreseen = median(third.map(({ moments }) => moments[0]?.best[0]?.value ?? 0));
  const isOrdered = gradesFollowPoints([...third, ...others.flat()]);
  return [
    ['A worse grade never costs fewer points at one level', isOrdered ? 'never' : 'it does', '', 'never', isOrdered],
    [
      'Strength 3 from level 18: median of score plus points lost',
      `${points(total)}, foreseen ${points(foreseen)}`,
      '',
      '850,000 to 1,300,000',
      total >= 850_000 && total <= 1_300_000,
    ],
    ...measureAdvice(third),
    [
      'Mean accuracy of strengths 2 to 5',
      accuracies.map((each) => each.toFixed(1)).join(', '),
      '',
      'rising',
      accuracies.every((accuracy, index) => accuracy > (accuracies[index - 1] ?? 0)),
    ],
    noKeysRow(),
    noFoursRow(accuracyOf(third)),
    ['Strength 3 from level 19, seed 77AA10', describe(reviewedGame(3, 19, '77AA10')), '', '', null],
    ['Strength 3 from level 18, seed A1B2C3', describe(reviewedGame(3, 18, 'A1B2C3')), '', '', null],
    ...plantedRows(4),
    ...plantedRows(5),
    ...real,
  ];
}
