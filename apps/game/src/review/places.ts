import { type Review, turningPoint } from '@longbar/bot';
import type { Replay } from '@longbar/match';

/** A piece of one player's game. */
export interface Place {
  player: number;
  piece: number;
}

/** In a race against a past game the racer may play on after winning, so only a match has such a piece. */
export function wonAtIn({ winner, kind }: Replay, reviews: readonly Review[]): Place | null {
  const [won, lost] = winner === null || kind !== 'match' ? [] : [reviews[winner], reviews[1 - winner]];
  const piece = won && lost ? turningPoint(won, lost) : null;
  return piece === null || winner === null ? null : { player: 1 - winner, piece };
}

/** The piece at which the lead was won, and then all players' worst placements, the worst first. */
export function placesOf(reviews: readonly Review[], wonAt: Place | null): Place[] {
  const worst = reviews
    .flatMap((review, player) => review.worst.map(({ piece, points }) => ({ player, piece, points })))
    .sort((a, b) => b.points - a.points)
    .filter((place) => !isSamePlace(place, wonAt));
  return [...(wonAt ? [wonAt] : []), ...worst];
}

export function isSamePlace(a: Place, b: Place | null): boolean {
  return a.player === b?.player && a.piece === b.piece;
}
