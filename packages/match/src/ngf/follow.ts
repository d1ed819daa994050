// Finds the run of stacks that explains a game's pictures best. Any one picture may be wrong, so several guesses are
// followed at once. Each pays for the cells that it fails to explain, and the cheapest at the end is taken.
import type { Piece, Shape } from '@longbar/engine';
import type { Screen } from './record';
import {
  blocksIn,
  FULL_ROW,
  leastWrong,
  type Placement,
  placementsOn,
  type Stack,
  sameStack,
  sight,
  stackOf,
  stackUnderPiece,
} from './stack';
import { commonest } from './tally';

/** The most wrong cells that one picture costs, so that a clear or a flash costs every guess the same. */
const UNEXPLAINED = 4;
/** The most wrong cells in a picture that still counts as showing a stack. */
export const MISREAD = 2;
const COSTS = {
  placement: 1,
  /** A placement of another shape than was expected, and one more for each time that the piece was seen. */
  otherShape: 2,
  mostForSightings: 6,
  /** For each move from where the piece was last seen. It only settles ties. */
  move: 0.02,
  /** Taking a stack from a picture, with no placement that leads to it. */
  freshStart: 16,
};
const GUESSES_KEPT = 6;
/** Trying two placements at once is slow, so only the cheapest guesses get it. */
const GUESSES_BRIDGED = 3;
/** In milliseconds: a shorter gap cannot hide a whole piece. */
const HIDING_GAP = 400;

/** The time of one piece. */
export interface Turn {
  readonly stack: Stack;
  readonly screens: readonly Screen[];
  readonly shape: Shape | null;
  /** What the next box showed. */
  readonly next: Shape | null;
  /** With `null`, the next turn's stack does not follow from this turn's. */
  readonly placement: Placement | null;
}

interface Guess {
  readonly stack: Stack;
  readonly before: Guess | null;
  /** What led here from `before`. */
  readonly placement: Placement | null;
  /** The index of the first screen. */
  readonly from: number;
  /** What the next box showed before this piece came. */
  readonly announced: Shape | null;
  cost: number;
  /** The cells of the latest picture that the guess does not explain. */
  wrong: number;
  /** The falling piece, each time that it was seen whole, and the next box at those times. */
  readonly seen: Piece[];
  readonly nexts: (Shape | null)[];
  seenAt: number;
  /** The wrong cells that a picture may have and still count for `seen`: no more than the clearest so far. */
  tolerance: number;
  /** Caches, which are dropped with the guess's place among those that are followed. */
  placements?: Placement[];
  likely?: Placement[];
  clears?: Placement[];
  pairs?: [Placement, Placement][];
}

function shapeOf({ seen, announced }: Guess): Shape | null {
  return commonest([announced, ...seen.map(({ shape }) => shape)]);
}

function costOf(guess: Guess, { piece }: Placement): number {
  const shape = shapeOf(guess);
  if (shape && shape !== piece.shape)
    return COSTS.placement + COSTS.otherShape + Math.min(guess.seen.length, COSTS.mostForSightings);
  const last = guess.seen.findLast((each) => each.shape === shape) ?? piece;
  const moves = Math.abs(piece.x - last.x) + Number(piece.turn !== last.turn) + 5 * Math.max(0, last.y - piece.y);
  return COSTS.placement + COSTS.move * moves;
}

function guessAfter(before: Guess | null, step: Placement | Stack, from: number): Guess {
  const placement = 'after' in step ? step : null;
  const isPlaced = before && placement;
  return {
    stack: placement?.after ?? (step as Stack),
    before,
    placement,
    from,
    announced: isPlaced ? commonest(before.nexts) : null,
    cost: (before?.cost ?? 0) + (isPlaced ? costOf(before, placement) : COSTS.freshStart),
    wrong: 0,
    seen: [],
    nexts: [],
    seenAt: 0,
    tolerance: MISREAD,
  };
}

/** The placements after which the picture is explained best, if that is better than the guess itself does. */
function placementsShown(guess: Guess, picture: Stack): Placement[] {
  if (guess.wrong === 0) return [];
  // Nearly always the piece has the shape that was seen, which is a seventh of the work.
  const shape = shapeOf(guess);
  if (shape && guess.likely?.[0]?.piece.shape !== shape) guess.likely = placementsOn(guess.stack, shape);
  const exact = guess.likely?.filter(({ after }) => sight(after, picture, 1).wrong === 0) ?? [];
  if (exact.length > 0) return exact;
  const most = Math.min(guess.wrong, MISREAD + 1);
  guess.placements ??= placementsOn(guess.stack);
  guess.clears ??= guess.placements.filter(({ lines }) => lines > 0);
  // Only a clear takes blocks away.
  const isIntact = blocksIn(guess.stack.map((row, y) => row & ~(picture[y] as number))) < most;
  const near = (isIntact ? guess.placements : guess.clears).filter(
    ({ after }) => leastWrong(after, picture, most) < most,
  );
  for (let allowed = 0; allowed < most; allowed++) {
    const shown = near.filter(({ after }) => sight(after, picture, allowed + 1).wrong <= allowed);
    if (shown.length > 0) return shown;
  }
  return [];
}

/** The guesses that lead to a picture by way of a piece that no picture showed. The latest gap ended at `gapMs`. */
function acrossGap(guess: Guess, picture: Stack, gapMs: number, from: number): Guess[] {
  // Three pieces have come, and a line takes ten blocks away. That also tells of a piece that misreads have hidden.
  const addsUp = (blocksIn(guess.stack) + 12 - blocksIn(picture)) % 10 === 0;
  const shape = guess.wrong > MISREAD && (addsUp || gapMs > guess.seenAt) && shapeOf(guess);
  if (!shape) return [];
  const next = commonest(guess.nexts);
  guess.pairs ??= placementsOn(guess.stack, shape).flatMap((first) =>
    placementsOn(first.after, next).map((second): [Placement, Placement] => [first, second]),
  );
  return guess.pairs
    .filter(([, second]) => sight(second.after, picture, 1).wrong === 0)
    .map(([first, second]) => guessAfter(guessAfter(guess, first, from), second, from));
}

function observe(guess: Guess, picture: Stack, { ms, next }: Screen): void {
  const { wrong, piece, isWhole } = sight(guess.stack, picture, UNEXPLAINED);
  if (piece && isWhole && wrong <= guess.tolerance) {
    guess.tolerance = wrong;
    guess.seen.push(piece);
    guess.nexts.push(next);
    guess.seenAt = ms;
  }
  guess.wrong = wrong;
}

/**
 * The cheapest few, and of those with one stack only the cheapest. Those that explain the latest picture are counted
 * apart, or old guesses that all fail alike would keep a fresh start out for ever.
 */
function pruned(guesses: Guess[]): Guess[] {
  const kept: Guess[] = [];
  for (const guess of guesses.sort((a, b) => a.cost - b.cost)) {
    const isInReach = guess.cost <= (kept[0] ?? guess).cost + COSTS.freshStart;
    const hasRoom = kept.filter(({ wrong }) => wrong > MISREAD === guess.wrong > MISREAD).length < GUESSES_KEPT;
    if (isInReach && hasRoom && !kept.some(({ stack }) => sameStack(stack, guess.stack))) kept.push(guess);
    else guess.placements = guess.likely = guess.clears = guess.pairs = undefined;
  }
  return kept;
}

function turnsOf(last: Guess | null, screens: readonly Screen[]): Turn[] {
  const turns: Turn[] = [];
  for (let guess = last, after: Guess | undefined; guess; after = guess, guess = guess.before) {
    const placement = after?.placement ?? null;
    turns.push({
      stack: guess.stack,
      screens: screens.slice(guess.from, after?.from),
      shape: placement?.piece.shape ?? shapeOf(guess),
      next: commonest(guess.nexts),
      placement,
    });
  }
  return turns.reverse();
}

export function follow(screens: readonly Screen[]): Turn[] {
  let guesses: Guess[] = [];
  let previous: Stack | undefined;
  let [previousMs, gapMs] = [0, 0];
  for (const [index, screen] of screens.entries()) {
    const picture = stackOf(screen.field);
    // A still picture is no new evidence, and a full top row is the curtain at the game's end.
    if ((previous && sameStack(picture, previous)) || picture[0] === FULL_ROW) continue;
    if (screen.ms - previousMs >= HIDING_GAP) gapMs = screen.ms;
    [previous, previousMs] = [picture, screen.ms];
    const [best = null] = guesses;
    for (const guess of guesses) observe(guess, picture, screen);
    // While the best guess explains the picture, what follows from one that is far behind cannot catch up.
    const reach = best?.wrong === 0 ? best.cost + UNEXPLAINED : Number.POSITIVE_INFINITY;
    const born = guesses
      .filter(({ cost }) => cost <= reach)
      .flatMap((guess) => placementsShown(guess, picture).map((each) => guessAfter(guess, each, index)));
    // A stack that was itself taken from one picture may be misread, so any wrong cell puts it in doubt.
    const isInDoubt = !best || best.wrong > (best.placement ? MISREAD : 0);
    const fresh = isInDoubt && !born.some(({ before }) => before === best) && stackUnderPiece(picture);
    if (fresh) born.push(guessAfter(best, fresh, index));
    for (const guess of guesses.slice(0, GUESSES_BRIDGED)) born.push(...acrossGap(guess, picture, gapMs, index));
    for (const guess of born) observe(guess, picture, screen);
    guesses.push(...born);
    for (const guess of guesses) guess.cost += guess.wrong;
    guesses = pruned(guesses);
  }
  return turnsOf(guesses[0] ?? null, screens);
}
