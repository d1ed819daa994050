import { nearestRivals } from '@longbar/match';
import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { Feed } from '../../board/live';
import type { WellFeeds } from '../session/well-feeds';

/** The racers' ids, the best first. */
export function rankedIn({ scores }: Pick<WellFeeds, 'scores'>): number[] {
  return scores.get().map(([id]) => id);
}

/** Before the first scores, the racers are in the round's order. */
export function rivalsOf(own: number, ranked: number[], racers: readonly { id: number }[], count?: number): number[] {
  return nearestRivals(ranked.includes(own) ? ranked : racers.map(({ id }) => id), own, count);
}

/**
 * Follows `wanted`. A rival who stays keeps its position, and one new rival comes at each change of a feed, since drawing
 * three would delay the racer's frame.
 */
export function shownRivals(wanted: () => number[], feeds: readonly Feed<unknown>[]): ReadableAtom<number[]> {
  const shown = atom(wanted());
  function follow(): void {
    const [before, next] = [shown.get(), wanted()];
    const arriving = next.find((id) => !before.includes(id));
    const leaving = before.find((id) => !next.includes(id));
    if (before.length !== next.length) shown.set(next);
    else if (arriving !== undefined) shown.set(before.map((id) => (id === leaving ? arriving : id)));
  }
  onMount(shown, () => {
    const stops = feeds.map((feed) => feed.listen(follow));
    return () => stops.map((stop) => stop());
  });
  return shown;
}
