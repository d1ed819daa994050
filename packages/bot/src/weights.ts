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
  hole: 20,
  holeRow: 25,
  lid: 8,
  lidGap: 1,
  coveredWell: 3,
  readyRow: -1.5,
  ready: -5,
  step: 1,
  doubleStep: 3.5,
  cliff: 2.5,
  pit: 4,
  shaft: 5,
  noFlat: 4,
  lowLeft: 1,
  lowLeftInDanger: 0.7,
  dangerAtLeft: 0.1,
  danger: 0.3,
  margin: 9,
  burn: 7,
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
