import type { CSSProperties } from 'react';

/** The layouts' sizes, in the game's own pixels. The style sheets read them as variables, such as `--soloColumn`. */
export const LAYOUT = {
  /** What a panel's rim and padding add to its width and height. */
  rim: 8,
  hints: 10,
  soloColumn: 104,
  soloColumnNarrow: 84,
  soloHeight: 200,
  soloLines: 24,
  matchGap: 3,
  matchFacts: 46,
  matchFactsNarrow: 23,
  matchMiddle: 60,
  matchMiddleNarrow: 17,
  matchHeader: 32,
  matchHeaderNarrow: 26,
  matchLeastHeight: 168,
  matchLeastSideNarrow: 108,
};

export const LAYOUT_VARIABLES: CSSProperties = Object.fromEntries(
  Object.entries(LAYOUT).map(([name, size]) => [`--${name}`, `${size}px`]),
);

/** With the gap above them. */
export const HINTS_HEIGHT = LAYOUT.hints + 2;
/** What the touch buttons take below the game, or on each side of it, in CSS pixels. */
export const TOUCH_ROOM = 180;
