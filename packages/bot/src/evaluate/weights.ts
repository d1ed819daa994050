/** What each trait of a field costs. Gains are negative. */
export interface Weights {
  /** An empty cell under a block, outside the well. */
  hole: number;
  /** A row with such a cell. */
  holeRow: number;
  /** A row that must be cleared to open a hole or the well. */
  lid: number;
  /** An empty cell in such a row. */
  lidGap: number;
  /** An empty cell of the well that is under a block. */
  coveredWell: number;
  /** Each of the four rows at the bottom of the well that lacks only the well's cell. */
  readyRow: number;
  /** All four rows at the bottom of the well are ready. */
  ready: number;
  /** Neighbouring columns that differ by one row, by two, and by each row more. */
  step: number;
  doubleStep: number;
  cliff: number;
  /** A column two rows below both neighbours, which only J and L fill. */
  pit: number;
  /** Each further row of a pit's depth, which only I fills. */
  shaft: number;
  /** No two neighbouring columns have the same height. */
  noFlat: number;
  /** The square of the rows by which a column is above the mean. */
  tower: number;
  /** Each row by which the column beside the well is above the mean, which leaves no way to burn a line. */
  highByWell: number;
  /** Each row by which the leftmost column, the hardest to reach, is below the highest on the way there. */
  lowLeft: number;
  /** Added to `lowLeft` for each row by which that highest column is too high. */
  lowLeftInDanger: number;
  /** The square of the rows by which a column is too high: within `margin` rows of cutting off the left wall. */
  danger: number;
  /** Replaces `danger` for the leftmost column, which no piece has to pass. */
  dangerAtLeft: number;
  margin: number;
  /** A line cleared by a single, double or triple. */
  burn: number;
  fourLines: number;
  /** An I in hold. */
  heldBar: number;
}

/**
 * For points and attacks: stack beside a well, and clear four lines at a time.
 * The figures come from a cross-entropy search for the best mean score from level 18; `npm run tune` runs one.
 */
export const SCORING: Weights = {
  hole: 11,
  holeRow: 27,
  lid: 2.1,
  lidGap: 0.91,
  coveredWell: 0.89,
  readyRow: -2.6,
  ready: -7.7,
  step: 1,
  doubleStep: 2.9,
  cliff: 1.9,
  pit: 3.1,
  shaft: 8.6,
  noFlat: 6.5,
  tower: 0.37,
  highByWell: 2.5,
  lowLeft: 1.3,
  lowLeftInDanger: 0.4,
  danger: 1.1,
  dangerAtLeft: 0.06,
  margin: 5.4,
  burn: 6.6,
  fourLines: -38,
  heldBar: -10,
};

/** For lines and survival: keep the stack low, and open holes. */
export const CLEARING: Weights = {
  ...SCORING,
  coveredWell: 0,
  readyRow: 0,
  ready: 0,
  burn: -8,
  fourLines: -32,
  heldBar: 0,
};
