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
  /** All four of them do. */
  ready: number;
  /** Neighbouring columns that differ by one row, by two, and by each row more. */
  step: number;
  doubleStep: number;
  cliff: number;
  /** A column two rows below both neighbours, which only J and L fill. */
  pit: number;
  /** Each row that it is deeper, so that only I fills it. */
  shaft: number;
  /** No two neighbouring columns are level. */
  noFlat: number;
  /** The square of the rows by which a column is above the mean. */
  tower: number;
  /** Each row by which the column beside the well is above the mean, which leaves no way to burn a line. */
  highByWell: number;
  /** Each row by which the leftmost column, the hardest to reach, is below the highest on the way there. */
  lowLeft: number;
  /** The same again, for each row by which that one is too high. */
  lowLeftInDanger: number;
  /** The square of the rows by which a column is too high: within `margin` rows of cutting off the left wall. */
  danger: number;
  /** The same for the leftmost column, which no piece has to pass. */
  dangerAtLeft: number;
  margin: number;
  /** A line that is not one of four. */
  burn: number;
  fourLines: number;
  /** An I in hold. */
  heldBar: number;
}

/** For points and attacks: stack beside a well, and clear four lines at a time. */
export const SCORING: Weights = {
  hole: 15,
  holeRow: 25,
  lid: 3.5,
  lidGap: 0.99,
  coveredWell: 1.7,
  readyRow: -2.4,
  ready: -5.2,
  step: 1,
  doubleStep: 4.6,
  cliff: 2.3,
  pit: 2.9,
  shaft: 6,
  noFlat: 5.6,
  tower: 0.3,
  highByWell: 1.5,
  lowLeft: 1.3,
  lowLeftInDanger: 0.43,
  danger: 0.85,
  dangerAtLeft: 0.079,
  margin: 6.7,
  burn: 7.2,
  fourLines: -35,
  heldBar: -10,
};

/** For lines and survival: keep low, and dig. */
export const CLEARING: Weights = {
  ...SCORING,
  coveredWell: 0,
  readyRow: 0,
  ready: 0,
  burn: -8,
  fourLines: -32,
  heldBar: 0,
};
