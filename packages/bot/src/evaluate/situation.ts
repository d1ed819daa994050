import { linePoints } from '@longbar/engine';

/** Rows fallen between two taps, by class of speed. At 15 taps a second: levels 18, 19 and 29, and one between. */
export const SPEEDS = [4 / 3, 2, 3, 4] as const;
/** In the last class, the walls are almost out of reach, and the aim is to survive. */
export const FASTEST = SPEEDS.length - 1;
/** The stack has to start coming down this many lines before the fastest speed. */
export const LONGEST_WARNING = 24;

/** The game's speed now and soon, relative to a player's tap rate. */
export interface Situation {
  /** An index into `SPEEDS`. */
  readonly speed: number;
  /** The lines until the fastest speed. 0 if that speed is reached, or further off than `LONGEST_WARNING`. */
  readonly warning: number;
}

/** Costs are in points at level 0. Each line costs what good play would earn with it, so only a four is a gain. */
export const LINE_WORTH = { stacking: 255, surviving: 60 };
/** The cost of topping out. */
export const TOP_OUT = 7000;

/** The index of the nearest class in `SPEEDS`. */
export function speedOf(rowsPerTap: number): number {
  return SPEEDS.filter((speed, index) => rowsPerTap > (speed + (SPEEDS[index + 1] ?? Number.POSITIVE_INFINITY)) / 2)
    .length;
}

export function situationAfter(situation: Situation, lines: number): Situation {
  if (lines === 0 || situation.warning === 0) return situation;
  return lines < situation.warning
    ? { speed: situation.speed, warning: situation.warning - lines }
    : { speed: FASTEST, warning: 0 };
}

export function costOfClear({ speed, warning }: Situation, lines: number): number {
  const early = speed === FASTEST ? 0 : Math.min(lines, warning || lines);
  return early * LINE_WORTH.stacking + (lines - early) * LINE_WORTH.surviving - linePoints(lines);
}
