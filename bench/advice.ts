// Plays out the placement that was made and the one that the coach advised, to see whether the difference is real.
import type { Moment, Review } from '@longbar/bot';
import { Advisor } from '../packages/bot/src/evaluate/advisor';
import { payFactor } from '../packages/bot/src/evaluate/outlook';
import { OWN_ERROR } from '../packages/bot/src/review/grades';
import { meanOf } from './cross-entropy';
import { playOut } from './play-out';
import { seededRandom } from './random';
import type { Row } from './rows';

/** Each placement is played out so many times, for so many pieces, on the same deals as the other. */
const PLAY_OUTS = { times: 3, pieces: 60 };
const TRIED = { faults: 600, good: 100 };
const TOLERANCE = 0.3;

/** Differences are in the points of level 0. */
interface Trial {
  readonly grade: Moment['grade'];
  readonly claimed: number;
  readonly real: number;
  /** The real difference with the luck of the deal left in. */
  readonly raw: number;
}

function trialsOf(reviews: readonly Review[], isWanted: (moment: Moment) => boolean, count: number): Trial[] {
  const random = seededRandom(count);
  const all = reviews.flatMap(({ moments, style }) =>
    moments.flatMap((moment) => (isWanted(moment) && moment.made.next ? { moment, style } : [])),
  );
  const spaced = all.filter((_, index) => (index * count) % all.length < count);
  return spaced.map(({ moment: { landing, better, grade, loss }, style }) => {
    const { game, piece } = landing;
    const advisor = new Advisor(style, game);
    const pairs = Array.from({ length: PLAY_OUTS.times }, () => {
      const lucks = Array.from({ length: PLAY_OUTS.pieces }, random);
      const [made, advised] = [
        playOut(advisor, game, piece, lucks),
        playOut(advisor, game, better?.piece ?? piece, lucks),
      ];
      return { raw: advised.score - made.score, luck: advised.luck - made.luck };
    });
    const [raw, luck] = [meanOf(pairs.map(({ raw }) => raw)), meanOf(pairs.map(({ luck }) => luck))];
    return { grade, claimed: loss, real: (raw - luck) / payFactor(game), raw: raw / payFactor(game) };
  });
}

/** The mean, and the standard error of its distance from the claim. */
function withError(trials: readonly Trial[], figure: 'real' | 'raw'): string {
  const misses = trials.map((trial) => trial[figure] - trial.claimed);
  const mean = meanOf(misses);
  const error = Math.sqrt(meanOf(misses.map((miss) => (miss - mean) ** 2)) / (misses.length - 1));
  return `${meanOf(trials.map((trial) => trial[figure])).toFixed(0)} ± ${error.toFixed(0)}`;
}

function describe(trials: readonly Trial[]): string {
  const claimed = meanOf(trials.map(({ claimed }) => claimed));
  const better = (100 * trials.filter(({ real }) => real > 0).length) / trials.length;
  return `claimed ${claimed.toFixed(0)}, real ${withError(trials, 'real')}, better in ${better.toFixed(0)}% of ${trials.length}`;
}

export function measureAdvice(reviews: readonly Review[]): Row[] {
  const faults = trialsOf(reviews, ({ loss }) => loss > OWN_ERROR, TRIED.faults);
  const good = trialsOf(reviews, ({ grade }) => grade === 'good', TRIED.good);
  const ratio = meanOf(faults.map(({ real }) => real)) / meanOf(faults.map(({ claimed }) => claimed));
  return [
    ['Play-outs of faults, in points of level 0', describe(faults), '', 'within 30%', Math.abs(ratio - 1) <= TOLERANCE],
    ['  with the luck of the deal left in', `real ${withError(faults, 'raw')}`, '', '', null],
    ...['blunder', 'mistake', 'inaccuracy', 'good'].map(
      (grade): Row => [
        `  graded ${grade}`,
        describe([...faults, ...good].filter((trial) => trial.grade === grade)),
        '',
        '',
        null,
      ],
    ),
  ];
}
