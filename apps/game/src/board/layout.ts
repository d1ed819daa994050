import type { CSSProperties } from 'react';

/** The layouts' sizes, in the game's own pixels. The style sheets read them as variables, such as `--soloColumn`. */
export const LAYOUT = {
  /** What a panel's rim and padding add to its width and height. */
  rim: 8,
  hints: 10,
  soloColumn: 104,
  soloHeight: 200,
  soloLines: 24,
  /** The compact layout is one well as large as fits, and a column beside it. */
  compactRim: 5,
  compactGap: 2,
  compactColumn: 58,
  compactHeight: 165,
  /** What mode B's large figure adds to the compact layout's column. */
  compactGoal: 5,
  compactRow: 10,
  matchGap: 3,
  matchFacts: 46,
  matchFactsRoomy: 54,
  matchFactsTall: 62,
  matchFactsNarrow: 23,
  matchMiddle: 60,
  matchMiddleRoomy: 84,
  matchMiddleNarrow: 17,
  matchHeader: 32,
  matchHeaderNarrow: 26,
  matchLeastHeight: 168,
  matchLeastSideNarrow: 108,
  raceFacts: 88,
  raceRivals: 140,
  raceHeight: 176,
  /** The height of the compact layout's column, not counting one rival's well. */
  raceAroundRival: 86,
  /** The least height in which that well also shows its next piece, lines and level. */
  raceRivalWithFacts: 106,
};

export const LAYOUT_VARIABLES: CSSProperties = Object.fromEntries(
  Object.entries(LAYOUT).map(([name, size]) => [`--${name}`, `${size}px`]),
);

/** The height of the control hints, with the gap above them. */
export const HINTS_HEIGHT = LAYOUT.hints + 2;
/** The space for the touch buttons below the game, or on each side of it, in CSS pixels. */
export const TOUCH_ROOM = { below: 138, beside: 180 };
