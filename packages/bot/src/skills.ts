export const STRENGTHS = [1, 2, 3, 4] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Skill {
  /** At most: taps come a whole number of frames apart. */
  readonly tapsPerSecond: number;
  /** Frames from a spawn to the first tap. The search has these, and no more. */
  readonly reaction: number;
  /** Frames from the last tap until it pushes the piece down. */
  readonly hesitation: number;
  /** How many of its best placements it tries the next piece on. */
  readonly foresight: number;
  /** Whether it keeps a well open for four-line clears. */
  readonly buildsWell: boolean;
  /** Whether it slides pieces under overhangs. */
  readonly tucks: boolean;
  /** How far it may be off in judging a placement, in the units of `Weights`. */
  readonly blur: number;
  /** The share of pieces that it puts one column off. */
  readonly slips: number;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  1: {
    tapsPerSecond: 4,
    reaction: 40,
    hesitation: 45,
    foresight: 0,
    buildsWell: false,
    tucks: false,
    blur: 20,
    slips: 0.1,
  },
  2: {
    tapsPerSecond: 8,
    reaction: 8,
    hesitation: 20,
    foresight: 0,
    buildsWell: false,
    tucks: false,
    blur: 5,
    slips: 0.03,
  },
  3: {
    tapsPerSecond: 11,
    reaction: 5,
    hesitation: 8,
    foresight: 3,
    buildsWell: true,
    tucks: true,
    blur: 2,
    slips: 0.005,
  },
  4: { tapsPerSecond: 20, reaction: 2, hesitation: 0, foresight: 12, buildsWell: true, tucks: true, blur: 0, slips: 0 },
};
