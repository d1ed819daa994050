import { linePoints, type Setup } from '@longbar/engine';
import type { SeenGame } from './falls';
import { levelAt } from './setup';
import { blocksIn } from './stack';

/** The original cartridge stops counting at the first, and some others count on from 0 at the second. */
const SCORE_CAP = 999_999;
const SCORE_WRAP = 1_600_000;
/** The most that pushing one piece down pays. */
const PUSH_POINTS = 20;

/** The score that the clears give, what the counter showed, and the most that the rules cannot tell since the last. */
interface Entry {
  ruled: number;
  shown: number | null;
  unknown: number;
}

function entriesOf(setup: Setup, { falls, lastScore, unread }: SeenGame): Entry[] {
  let ruled = 0;
  return falls.map(({ lines, shown, number, placement, stack }, index) => {
    const before = falls[index - 1];
    const cleared = before?.placement?.lines ?? 0;
    const linesAfterClear = (before?.lines ?? lines) + cleared;
    const factor = levelAt(setup, linesAfterClear) + 1;
    const unreadLines = lines - linesAfterClear;
    ruled += factor * (linePoints(cleared) + unreadLines * linePoints(1));
    const mostForLines = (unreadLines * (levelAt(setup, lines) + 1) * linePoints(4)) / 4;
    const pushed = PUSH_POINTS * (before ? number - before.number : number - 1 + blocksIn(stack) / 4);
    const unknown = before || lines === 0 ? mostForLines + pushed : Number.POSITIVE_INFINITY;
    const isFinal = !placement && unread.at(-1)?.[0] !== number;
    const counter = isFinal && shown.score === null ? lastScore : shown.score;
    return { ruled, shown: counter === SCORE_CAP && index > 1 ? null : counter, unknown };
  });
}

/**
 * The score at each piece's spawn. The counter lags, wraps and is misread, so the clears decide, and the counter adds
 * only what they cannot tell: points for pushing down, and those of a stretch that was not read.
 */
export function scoresOf(setup: Setup, game: SeenGame): number[] {
  const entries = entriesOf(setup, game);
  const extras: number[] = [];
  let [extra, unknown, since] = [0, 0, 0];
  const gainAt = (entry: Entry | undefined): number => {
    const gain = (entry?.shown ?? Number.NaN) - (entry?.ruled ?? 0) - extra;
    return gain + SCORE_WRAP * Math.max(0, Math.ceil((-gain - PUSH_POINTS) / SCORE_WRAP));
  };
  for (const [index, entry] of entries.entries()) {
    if (index === 0 || game.falls[index]?.skipped) since = index;
    unknown += entry.unknown;
    const gain = gainAt(entry);
    const isConfirmed = gain <= PUSH_POINTS || Math.abs(gainAt(entries[index + 1]) - gain) <= PUSH_POINTS;
    if (gain <= unknown && isConfirmed) {
      extra += gain;
      // A large gain belongs to the unread stretch, though the counter may have shown it only now.
      if (gain > PUSH_POINTS * (index - since + 1)) extras.fill(extra, since);
      unknown = 0;
    }
    extras.push(extra);
  }
  // A score never falls, so one that did was misread.
  for (let index = extras.length - 2; index >= 0; index--)
    extras[index] = Math.min(extras[index] as number, extras[index + 1] as number);
  return entries.map(({ ruled }, index) => ruled + Math.max(0, extras[index] as number));
}
