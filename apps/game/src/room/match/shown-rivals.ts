import { nearestRivals } from '@longbar/match';
import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { Feed } from '../../board/live';
import type { WellFeeds } from '../session/well-feeds';

/** In milliseconds: the last frame has been painted by then, and the next is not due. */
const BETWEEN_FRAMES = 7;

/** The racers' ids, the best first. */
export function rankedIn({ scores }: Pick<WellFeeds, 'scores'>): number[] {
  return scores.get().map(([id]) => id);
}

/** Before the first scores, the racers are in the round's order. */
export function rivalsOf(own: number, ranked: number[], racers: readonly { id: number }[], count?: number): number[] {
  return nearestRivals(ranked.includes(own) ? ranked : racers.map(({ id }) => id), own, count);
}

/** One step from `shown` towards `wanted`. A rival who stays keeps its position. */
function stepTowards(wanted: number[], shown: number[]): number[] {
  if (shown.length !== wanted.length) return wanted;
  const arriving = wanted.find((id) => !shown.includes(id));
  const leaving = shown.find((id) => !wanted.includes(id));
  return arriving === undefined ? shown : shown.map((id) => (id === leaving ? arriving : id));
}

/** Follows `wanted`. A new rival is slow to draw, so they come one at a time, between the racer's `frames`. */
export function shownRivals(wanted: ReadableAtom<number[]>, frames: Feed<unknown>): ReadableAtom<number[]> {
  const shown = atom(wanted.get());
  let timer: ReturnType<typeof setTimeout> | undefined;
  function planStep(): void {
    const next = stepTowards(wanted.get(), shown.get());
    clearTimeout(timer);
    if (next !== shown.get()) timer = setTimeout(() => shown.set(next), BETWEEN_FRAMES);
  }
  onMount(shown, () => {
    const stops = [wanted.listen(planStep), frames.listen(planStep), () => clearTimeout(timer)];
    return () => stops.map((stop) => stop());
  });
  return shown;
}
