// Turns a game id's screens into games, each a list of the pieces that could be read, with what the counters showed.
import { type Piece, PRESETS, type Shape, spawned } from '@longbar/engine';
import { follow, MISREAD, type Turn } from './follow';
import type { Screen } from './record';
import { blocksIn, fitsOn, placementOf, restsOn, sight, stackOf } from './stack';
import { commonest } from './tally';

/** In milliseconds. No piece comes and lands more quickly, and no piece that rests can be moved for longer. */
const QUICKEST_PIECE = 150;
const SLOWEST_ROW = 850;
/** The pieces, or screens, that vote on a counter at one end of a stretch, and the screens at a game's end. */
const VOTERS = 9;
const LAST_VOTERS = 3;
/** Damaged pictures can pass for placements for some pieces, before one does not follow. */
const DOUBTFUL_PIECES = 8;

export interface Sighting {
  readonly ms: number;
  readonly piece: Piece;
}

interface Counters {
  readonly score: number | null;
  readonly lines: number | null;
  readonly level: number | null;
  /** The pieces dealt so far. */
  readonly dealt: number | null;
}

interface SeenTurn extends Turn {
  /** Each new place of the piece. */
  readonly sightings: readonly Sighting[];
  /** While the piece fell. */
  readonly shown: Counters;
}

/** One piece. Only the last of a game has no placement. */
export interface Fall extends SeenTurn {
  /** Counted from the recording's first piece, which is 1. */
  readonly number: number;
  /** The lines cleared before this piece. */
  readonly lines: number;
  /** If the stack does not follow from the fall before: the shapes that are known of the pieces in between. */
  readonly skipped: readonly Shape[] | null;
}

export interface SeenGame {
  readonly falls: readonly Fall[];
  /** The first and the last piece of each stretch that could not be read. */
  readonly unread: readonly [number, number][];
  /** The lines counter ran down, as in mode B. */
  readonly countsDown: boolean;
  /** The score on the last screens. */
  readonly lastScore: number | null;
}

/** Turns that follow from each other. Only the last has no placement. */
type Stretch = [SeenTurn, ...SeenTurn[]];

function countersOf(screens: readonly Screen[]): Counters {
  const total = ({ counts }: Screen): number | null =>
    counts.reduce((sum, count) => (sum === null || count === null ? null : sum + count));
  return {
    score: commonest(screens.map(({ score }) => score)),
    lines: commonest(screens.map(({ lines }) => lines)),
    level: commonest(screens.map(({ level }) => level)),
    dealt: commonest(screens.map(total)),
  };
}

function seenTurn({ stack, screens, shape, next, placement }: Turn): SeenTurn {
  const sightings: Sighting[] = [];
  const showing: Screen[] = [];
  for (const screen of screens) {
    const { piece } = sight(stack, stackOf(screen.field), MISREAD + 1, shape);
    const last = sightings.at(-1)?.piece;
    if (!piece || piece.y < (last?.y ?? 0) || piece.y > (placement?.piece.y ?? piece.y)) continue;
    showing.push(screen);
    if (piece.x !== last?.x || piece.y !== last.y || piece.turn !== last.turn) sightings.push({ ms: screen.ms, piece });
  }
  return { stack, screens, shape, next, placement, sightings, shown: countersOf(showing) };
}

/** A stack with no placement before or after it says nothing that can be trusted, and is left out. */
function stretchesOf(turns: readonly Turn[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [index, turn] of turns.entries()) {
    if (turns[index - 1]?.placement) stretches.at(-1)?.push(seenTurn(turn));
    else stretches.push([seenTurn(turn)]);
  }
  return stretches.filter(([first]) => first.placement);
}

/** The counters at one turn, by the vote of its neighbours. `way` is what a cleared line adds to the lines counter. */
function countersAt(stretch: Stretch, end: 'first' | 'last', way: number): Pick<Counters, 'lines' | 'dealt'> {
  const voters = end === 'first' ? stretch.slice(0, VOTERS) : stretch.slice(-VOTERS);
  const origin = end === 'first' ? 0 : voters.length - 1;
  const clearedBefore = (index: number): number =>
    voters.slice(0, index).reduce((sum, { placement }) => sum + (placement?.lines ?? 0), 0);
  return {
    lines: commonest(
      voters.map(({ shown: { lines } }, index) =>
        lines === null ? null : lines + way * (clearedBefore(origin) - clearedBefore(index)),
      ),
    ),
    dealt: commonest(voters.map(({ shown: { dealt } }, index) => (dealt === null ? null : dealt + origin - index))),
  };
}

function wayOf(stretches: readonly Stretch[]): 1 | -1 {
  const ways = stretches.flatMap((stretch) =>
    stretch.map(({ placement, shown: { lines } }, index) => {
      const after = stretch[index + 1]?.shown.lines ?? null;
      return placement?.lines && lines !== null && after !== null ? Math.sign(after - lines) || null : null;
    }),
  );
  // A game of mode B that ends before its first clear shows its whole goal from the first piece on.
  const { lines, dealt } = stretches[0]?.[0].shown ?? {};
  return (commonest(ways) ?? (lines === PRESETS.nes.goal && dealt === 1 ? -1 : 1)) < 0 ? -1 : 1;
}

/** Some tools keep one game id when the player starts again. */
function startsNewGame(before: Stretch, after: Stretch): boolean {
  const [end, start] = [countersAt(before, 'last', 1), countersAt(after, 'first', 1)];
  if (end.dealt === null || start.dealt === null) return blocksIn(after[0].stack) === 0 && !start.lines;
  return start.dealt < end.dealt && (start.dealt <= 2 || (start.lines ?? 0) < (end.lines ?? 0));
}

/** How far a counter rose, unless that is unknown or more than the time allows. */
function rise(from: number | null, to: number | null, ms: number, way = 1): number | null {
  const risen = from === null || to === null ? -1 : way * (to - from);
  return risen >= 0 && risen <= ms / QUICKEST_PIECE + 4 ? risen : null;
}

function startOf({ screens }: Turn): number {
  return screens[0]?.ms ?? 0;
}

/** What happened between two stretches: by the counters, and where those are unknown, by the blocks and the time. */
function gapBetween(before: Stretch, after: Stretch, way: number): { pieces: number; lines: number } {
  const lost = before.at(-1) as SeenTurn;
  const [end, start] = [countersAt(before, 'last', way), countersAt(after, 'first', way)];
  const ms = startOf(after[0]) - startOf(lost);
  const grown = blocksIn(after[0].stack) - blocksIn(lost.stack);
  const dealt = rise(end.dealt, start.dealt, ms);
  const pace = Math.max(QUICKEST_PIECE, (startOf(lost) - startOf(before[0])) / (before.length - 1));
  const cleared = Math.max(0, (4 * (dealt ?? Math.min(ms / pace, 1000)) - grown) / 10);
  // The blocks that came are a multiple of four, which tells whether the lines are odd.
  const odd = Math.abs(Math.round(grown / 2)) % 2;
  const guessed = dealt === null ? 2 * Math.round(Math.max(0, cleared - odd) / 2) + odd : Math.round(cleared);
  const lines = rise(end.lines, start.lines, ms, way) ?? guessed;
  return { pieces: dealt ?? Math.max(0, Math.round((grown + 10 * lines) / 4)), lines };
}

/** The pieces that landed before the first stretch or after the last, as far as the counters tell. */
function piecesBeyond(from: Pick<Counters, 'lines' | 'dealt'>, to: typeof from, ms: number, way: number): number {
  return rise(from.dealt, to.dealt, ms) ?? Math.ceil(2.5 * (rise(from.lines, to.lines, ms, way) ?? 0));
}

function isBlocked({ stack, shape }: Pick<Turn, 'stack' | 'shape'>): boolean {
  return shape !== null && !fitsOn(stack, spawned(PRESETS.nes, shape));
}

/** No later stack shows where a game's last piece rested. It is taken as placed if it lay still or blocked the next. */
function withLastPlacement(stretch: Stretch, endMs: number): Stretch {
  const last = stretch.at(-1) as SeenTurn;
  const { stack, sightings, next } = last;
  const seen = sightings.at(-1);
  if (!seen || !restsOn(stack, seen.piece)) return stretch;
  const placement = placementOf(stack, seen.piece);
  const blocksNext = isBlocked({ stack: placement.after, shape: next });
  if (!blocksNext && endMs - seen.ms < SLOWEST_ROW) return stretch;
  const after = seenTurn({ stack: placement.after, screens: [], shape: next, next: null, placement: null });
  return [...stretch.slice(0, -1), { ...last, placement }, after] as SeenTurn[] as Stretch;
}

function gameOf(read: readonly Stretch[], screens: readonly Screen[]): SeenGame {
  const way = wayOf(read);
  const endMs = screens.at(-1)?.ms ?? 0;
  const [first, last] = [read[0] as Stretch, withLastPlacement(read.at(-1) as Stretch, endMs)];
  const stretches = [...read.slice(0, -1), last];
  const start = countersAt(first, 'first', way);
  const falls: Fall[] = [];
  const unread: [number, number][] = [];
  let number = 1;
  const skip = (pieces: number): void => {
    if (pieces > 0) unread.push([number, number + pieces - 1]);
    number += pieces;
  };
  const early = screens.slice(0, VOTERS).filter(({ ms }) => ms < startOf(first[0]));
  if (blocksIn(first[0].stack) > 0)
    skip(piecesBeyond(countersOf(early), start, startOf(first[0]) - (screens[0]?.ms ?? 0), way));
  const { goal } = PRESETS.nes;
  let lines = Math.max(0, way > 0 ? (start.lines ?? 0) : goal - (start.lines ?? goal));
  let skipped: Shape[] | null = null;
  for (const [index, stretch] of stretches.entries()) {
    const following = stretches[index + 1];
    for (const turn of following ? stretch.slice(0, -1) : stretch) {
      falls.push({ ...turn, number, lines, skipped });
      if (turn.placement) number += 1;
      lines += turn.placement?.lines ?? 0;
      skipped = null;
    }
    if (!following) break;
    const gap = gapBetween(stretch, following, way);
    const { shape, next } = stretch.at(-1) as SeenTurn;
    skipped = [shape, next].slice(0, gap.pieces).filter((each) => each !== null);
    lines += gap.lines;
    skip(gap.pieces);
  }
  const final = countersOf(screens.slice(-LAST_VOTERS));
  const lastSeen = read.at(-1)?.at(-1) as SeenTurn;
  if (!isBlocked(last.at(-1) as Turn))
    skip(piecesBeyond(countersAt(last, 'last', way), final, endMs - startOf(lastSeen), way));
  return {
    falls,
    unread,
    countsDown: way < 0,
    lastScore: screens.findLast(({ score }) => score !== null)?.score ?? null,
  };
}

/** The turns before the first whose piece is not the one that the next box showed. */
function asAnnounced(stretch: Stretch): SeenTurn[] {
  const end = stretch.findIndex(({ shape }, index) => (stretch[index - 1]?.next ?? shape) !== shape);
  return end < 0 ? stretch : stretch.slice(0, end);
}

/** The first game: whole if it runs to its top-out, or else until shortly before the first piece that does not follow. */
export function unbrokenGameIn(screens: readonly Screen[]): SeenGame[] {
  const [first] = stretchesOf(follow(screens));
  if (!first) return [];
  const following = asAnnounced(first);
  const isWhole = following.length === first.length && isBlocked(withLastPlacement(first, 0).at(-1) as Turn);
  const trusted = isWhole ? first : following.slice(0, -DOUBTFUL_PIECES);
  const last = trusted.at(-1);
  if (!last || trusted.length < 2) return [];
  const end = last.sightings.at(-1)?.ms ?? startOf(last);
  const shown = screens.filter(({ ms }) => ms <= end);
  return [gameOf([trusted.with(-1, { ...last, placement: null }) as Stretch], shown)];
}

export function gamesIn(screens: readonly Screen[]): SeenGame[] {
  const games: Stretch[][] = [];
  for (const stretch of stretchesOf(follow(screens))) {
    const before = games.at(-1)?.at(-1);
    if (before && !startsNewGame(before, stretch)) games.at(-1)?.push(stretch);
    else games.push([stretch]);
  }
  const starts = games.map(([first], index) => (index > 0 && first ? startOf(first[0]) : 0));
  return games.map((stretches, index) => {
    const [from = 0, to = Number.POSITIVE_INFINITY] = starts.slice(index, index + 2);
    return gameOf(
      stretches,
      screens.filter(({ ms }) => ms >= from && ms < to),
    );
  });
}
