import { SCORING, type Weights } from '../evaluate/weights';
import type { Taps } from '../moves/style';

export const STRENGTHS = [1, 2, 3, 4, 5] as const;
export type Strength = (typeof STRENGTHS)[number];
/** What can be chosen of a CPU. Only strength 5 has a choice of hands. */
export interface CpuKind {
  readonly strength: Strength;
  readonly taps?: Taps;
}
/** The strengths that judge by `Weights`, under any rules. */
export type QuickStrength = Exclude<Strength, 5>;

export interface Skill {
  /** An upper bound, since taps come a whole number of frames apart. */
  readonly tapsPerSecond: number;
  /** Frames from a spawn to the first tap. The search stops when they are over. */
  readonly reaction: number;
  /** Frames from the last tap until the bot pushes the piece down. */
  readonly hesitation: number;
  /** How many of the best placements the next piece is tried on. */
  readonly beamWidth: number;
  /** The weights for keeping a well open for four-line clears, or `null` for a bot that never keeps one. */
  readonly wellWeights: Weights | null;
  /** Whether the bot slides pieces under overhangs. */
  readonly tucks: boolean;
  /** The largest random error in a placement's cost, in the units of `Weights`. */
  readonly noise: number;
  /** The share of pieces that the bot puts one column off. */
  readonly misdrops: number;
}

export const SKILLS: Readonly<Record<QuickStrength, Skill>> = {
  1: {
    tapsPerSecond: 4,
    reaction: 40,
    hesitation: 45,
    beamWidth: 0,
    wellWeights: null,
    tucks: false,
    noise: 20,
    misdrops: 0.1,
  },
  2: {
    tapsPerSecond: 8,
    reaction: 8,
    hesitation: 20,
    beamWidth: 0,
    wellWeights: null,
    tucks: false,
    noise: 5,
    misdrops: 0.03,
  },
  3: {
    tapsPerSecond: 11,
    reaction: 5,
    hesitation: 8,
    beamWidth: 3,
    wellWeights: SCORING,
    tucks: true,
    noise: 2,
    misdrops: 0.005,
  },
  4: {
    tapsPerSecond: 20,
    reaction: 2,
    hesitation: 0,
    beamWidth: 12,
    wellWeights: SCORING,
    tucks: true,
    noise: 0,
    misdrops: 0,
  },
};
