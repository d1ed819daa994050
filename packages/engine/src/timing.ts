import type { Region, Setup } from './rules';

export interface Timing {
  readonly framesPerSecond: number;
  /** Frames per row, by level. Levels past the end of the list take one frame. */
  readonly gravity: readonly number[];
  readonly fullCharge: number;
  readonly chargeAfterRepeat: number;
  /** Frames before the first piece starts to fall. */
  readonly grace: number;
  /** Under DAS only: the fewest frames from a burst's first tap to each of its taps. Any further tap is illegal. */
  readonly legalTaps: readonly number[];
}

export const TIMINGS: Readonly<Record<Region, Timing>> = {
  ntsc: {
    framesPerSecond: 60.0988,
    gravity: [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2],
    fullCharge: 16,
    chargeAfterRepeat: 10,
    grace: 96,
    legalTaps: [0, 4, 11, 18, 24, 30, 36, 42, 48],
  },
  pal: {
    framesPerSecond: 50.007,
    gravity: [36, 32, 29, 25, 22, 18, 15, 11, 7, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2],
    fullCharge: 12,
    chargeAfterRepeat: 8,
    grace: 76,
    legalTaps: [0, 3, 7, 12, 16, 20, 24, 28, 32],
  },
};

export const WIPE_STEPS = 5;
export const FRAMES_PER_WIPE_STEP = 4;
export const FRAMES_PER_SUNK_ROW = 3;
/** Frames from the counting of a piece's points to the next spawn. */
export const ENTRY_FRAMES = 5;
/** How long a finished game keeps counting, for the ending's animation. */
export const ENDING_FRAMES = 180;

export function framesPerRow(setup: Setup, level: number): number {
  return TIMINGS[setup.region].gravity[Math.min(level, setup.rules.topSpeedLevel)] ?? 1;
}

/** Frames from a landing in row `y` until the cartridge has looked for full rows. A higher landing takes longer. */
export function settleFrames(fieldHeight: number, y: number): number {
  return 2 * Math.min(5, Math.ceil((fieldHeight + 2 - y) / 4)) + 3;
}

export type ChargeGrade = 'full' | 'fair' | 'lost';

/** Rates a charge: a full one shifts on the first frame, and a fair one within the auto-shift's repeat interval. */
export function chargeGrade({ fullCharge, chargeAfterRepeat }: Timing, charge: number): ChargeGrade {
  if (charge >= fullCharge - 1) return 'full';
  return charge >= chargeAfterRepeat ? 'fair' : 'lost';
}
