import { type Region, TIMINGS } from '@longbar/engine';
import type { Rhythm } from './hands';

/** How a player moves the pieces. */
export interface Style extends Rhythm {
  /** Whether the player also holds the directions. Holding starts before the spawn, so `reaction` is then left out. */
  readonly autoShift: boolean;
}

/** A way to name a pair of hands: holding a direction, or so many taps a second. */
export type Taps = 'das' | number;

/** The hands that a menu offers. */
export const TAP_CHOICES = ['das', 10, 12, 15, 20] as const satisfies readonly Taps[];
/** Those of strength 5, unless others are chosen. */
export const USUAL_TAPS = 15;
export const TAP_RANGE = { min: 5, max: 30 } as const;
/** The taps a second of someone who holds the directions, for turns and for single steps. */
export const TAPS_WITH_DAS = 8;

/** Presses come a whole number of frames apart, so this is the nearest such rate that is not faster. */
export function styleFor(taps: Taps, region: Region): Style {
  const rate = taps === 'das' ? TAPS_WITH_DAS : taps;
  const tapGap = Math.max(2, Math.ceil(Math.round(TIMINGS[region].framesPerSecond) / rate));
  return { tapGap, reaction: 0, autoShift: taps === 'das' };
}
