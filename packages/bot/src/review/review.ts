// Puts a game and its judgements together. Nothing here needs the network, so a page can run it while a worker judges.
import { DROUGHT_WARNING, isFull, MILESTONES, type Recording, withPiece } from '@longbar/engine';
import type { Unknown } from '../evaluate/known-rules';
import type { Style } from '../moves/style';
import type { Judgement } from './coach';
import { unknownOf } from './gradable';
import { accuracyOf, isSound } from './grades';
import { type Landing, landingsOf } from './landings';
import { styleOf } from './style';

const WORST_MOMENTS = 5;

/** A game as the coach reads it. */
export interface Reading {
  /** Why the game gets no grades. */
  readonly unknown: Unknown | null;
  /** The landings that get a grade. */
  readonly landings: readonly Landing[];
  /** Whether later pieces fell at double speed, and so get no grade. */
  readonly isCutShort: boolean;
  readonly style: Style;
}

export interface Moment extends Judgement {
  /** Counted from 1. */
  readonly piece: number;
  readonly landing: Landing;
  readonly lines: number;
  /** The piece came during a long wait for an I. */
  readonly inDrought: boolean;
  /** The piece is the first after the first level-up, or the first at level 19, 29 or 39. */
  readonly isTransition: boolean;
}

export interface Review extends Omit<Reading, 'landings'> {
  readonly moments: readonly Moment[];
  readonly accuracy: number | null;
  /** The worst first. */
  readonly worst: readonly Moment[];
}

/** A game's buttons, which an imported game makes up, tell nothing of other hands: neither a slip nor a lost charge. */
function withOtherHands(landing: Landing): Landing {
  const { game } = landing;
  return { ...landing, game: { ...game, charge: game.timing.chargeAfterRepeat }, presses: null };
}

/** The games of one replay. A game with an entry in `styles` is judged for those hands, not for the ones that it shows. */
export function readGames(recordings: readonly Recording[], styles: readonly (Style | undefined)[] = []): Reading[] {
  return recordings.map((recording, index) => {
    const unknown = unknownOf(recording, recordings);
    const all = unknown ? [] : [...landingsOf(recording)];
    const style = styles[index];
    const landings = all
      .filter(({ game }) => !game.doubled)
      .map((landing) => (style ? withOtherHands(landing) : landing));
    return { unknown, landings, isCutShort: landings.length < all.length, style: style ?? styleOf(landings) };
  });
}

/** A review of the pieces that have been judged so far. */
export function reviewOf({ landings, ...reading }: Reading, judgements: readonly Judgement[]): Review {
  const startLevel = landings[0]?.game.level ?? 0;
  let drought = 0;
  const moments = judgements.flatMap((judgement, index): Moment[] => {
    const landing = landings[index];
    if (!landing) return [];
    const { field, level, setup } = landing.game;
    const levelBefore = landings[index - 1]?.game.level ?? level;
    drought = landing.piece.shape === 'I' ? 0 : drought + 1;
    const lines = withPiece(setup.rules, field, landing.piece).filter(isFull).length;
    const isTransition = [startLevel + 1, ...MILESTONES].some((each) => levelBefore < each && each <= level);
    return [{ ...judgement, piece: index + 1, landing, lines, inDrought: drought >= DROUGHT_WARNING, isTransition }];
  });
  const worst = moments.filter(({ grade }) => !isSound(grade)).sort((a, b) => b.loss - a.loss);
  return {
    ...reading,
    moments,
    accuracy: accuracyOf(moments),
    worst: worst.slice(0, WORST_MOMENTS),
  };
}

/**
 * The piece that decided a match: the loser's costliest poor placement since the loser last led, by the final
 * scores that the coach expects. With none since then, the loser's costliest of the whole game, or `null`.
 */
export function turningPoint(winner: Review, loser: Review): number | null {
  const pairs = winner.moments.flatMap((won, index) => {
    const lost = loser.moments[index];
    return lost ? { lost, wasAhead: lost.prospects > won.prospects, gain: lost.points - won.points } : [];
  });
  const costliest = (from: number): number | undefined =>
    pairs
      .slice(from)
      .filter(({ lost, gain }) => gain > 0 && !isSound(lost.grade))
      .sort((a, b) => b.gain - a.gain)[0]?.lost.piece;
  return costliest(pairs.findLastIndex(({ wasAhead }) => wasAhead) + 1) ?? costliest(0) ?? null;
}
