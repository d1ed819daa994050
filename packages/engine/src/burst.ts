import { Button, type Buttons } from './buttons';
import type { Timing } from './timing';

const MOST_TAPS = 15;
/** A tap that comes this many frames after the last one starts a new burst. */
const BURST_GAP = 16;

/** Taps in one direction, in quick succession, on one piece. Immutable: each tap makes a new burst. */
export interface Burst {
  readonly direction: Buttons;
  readonly firstFrame: number;
  readonly lastFrame: number;
  readonly count: number;
}

/** Left or right, if exactly one of them was pressed; otherwise 0. */
export function tapIn(pressed: Buttons): Buttons {
  const sideways = pressed & (Button.left | Button.right);
  return sideways === Button.left || sideways === Button.right ? sideways : 0;
}

export function withTap(burst: Burst | null, direction: Buttons, frame: number): Burst {
  return burst?.direction === direction && burst.count < MOST_TAPS && frame - burst.lastFrame < BURST_GAP
    ? { direction, firstFrame: burst.firstFrame, lastFrame: frame, count: burst.count + 1 }
    : { direction, firstFrame: frame, lastFrame: frame, count: 1 };
}

/** Whether DAS only allows the burst's latest tap. */
export function isLegal({ legalTaps }: Timing, { firstFrame, lastFrame, count }: Burst): boolean {
  return lastFrame - firstFrame >= (legalTaps[count - 1] ?? Number.POSITIVE_INFINITY);
}

/** The fewest frames between even taps that DAS only allows. */
export function legalTapGap({ legalTaps }: Timing): number {
  return Math.ceil(Math.max(...legalTaps.slice(1).map((frames, index) => frames / (index + 1))));
}

/** Taps a second, from the first tap to the last; 0 for a single tap. */
export function burstRate({ framesPerSecond }: Timing, { firstFrame, lastFrame, count }: Burst): number {
  return count < 2 ? 0 : (framesPerSecond * (count - 1)) / (lastFrame - firstFrame);
}
