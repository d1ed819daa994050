// Which of the network's weights stand for what, and what its two outputs mean. Playing and training both go by this.
import { SHAPES } from '@longbar/engine';
import { FEATURE_COUNT } from './features';
import { isHopeless, LONGEST_WARNING, OVER, type Situation, SPEEDS } from './situation';

/** The hidden units. The weights are rows of this length. */
export const UNITS = 96;
/** Stored weights are whole numbers: the real weight times this. */
export const WEIGHT_SCALE = 500;
/** The network looks this many pieces ahead on average, counted from the next change of speed if one is near. */
export const HORIZON = 100;
/** Ten pieces fill four lines. */
export const HORIZON_LINES = 0.4 * HORIZON;
/** The points in one unit of the gain. */
export const GAIN_UNIT = 1000;
/** The two outputs for each shape: the points within the horizon, less `usualPoints`, and the risk of a top-out. */
export const OUTPUTS = { gain: 0, risk: 1 } as const;

/** The stakes at which play turns more careful. */
const STAKES = [2000, 10_000, 30_000, 65_000];
/** By class of speed, roughly what a line pays. The gain is learnt as a difference from this, to keep it small. */
const LINE_PAY = [260, 255, 240, 220, 190, 150, 130, 70, 50, 40];

const FIRST_SPEED = FEATURE_COUNT;
const FIRST_STAKE = FIRST_SPEED + SPEEDS.length;
const FIRST_CHANGE = FIRST_STAKE + STAKES.length + 1;
export const FIRST_OUTPUT = FIRST_CHANGE + (OVER + 1) * LONGEST_WARNING;
/** A set of output rows has, for each output, a row for all shapes and a row for each. */
const SET = 2 * (1 + SHAPES.length);
export const ROW_COUNT = FIRST_OUTPUT + SET * (1 + SPEEDS.length + OVER + 1);

/** The rows that a situation adds to the hidden units, as a field's features do. */
export function inputRowsOf({ tempo, change, stake }: Situation): number[] {
  const rows = [FIRST_SPEED + tempo.speed, FIRST_STAKE + STAKES.filter((least) => stake >= least).length];
  if (change) rows.push(FIRST_CHANGE + change.tempo.speed * LONGEST_WARNING + change.lines - 1);
  return rows;
}

/** An output's weights are a sum over sets: one for all speeds, one for this speed, and a share of one for the next. */
export function outputSetsOf({ tempo, change }: Situation): { first: number; share: number }[] {
  const set = (index: number, share: number) => ({ first: FIRST_OUTPUT + index * SET, share });
  const sets = [set(0, 1), set(1 + tempo.speed, 1)];
  if (change) sets.push(set(1 + SPEEDS.length + change.tempo.speed, 8 / (7 + change.lines)));
  return sets;
}

/** Whether a row counts only while a change to this speed is near. */
export function isRowOfApproach(row: number, speed: number): boolean {
  return row < FIRST_OUTPUT
    ? Math.floor((row - FIRST_CHANGE) / LONGEST_WARNING) === speed
    : Math.floor((row - FIRST_OUTPUT) / SET) === 1 + SPEEDS.length + speed;
}

/** A row's place in its set. Without a `shape`, the row that all shapes share. */
export function rowInSet(output: number, shape = -1): number {
  return output * (1 + SHAPES.length) + 1 + shape;
}

/** The points within the horizon are the gain, plus `certain`, plus `ifAlive` for a player who does not top out. */
export function usualPoints({ tempo, change }: Situation): { certain: number; ifAlive: number } {
  const last = change?.tempo ?? tempo;
  const untilChange = (change?.lines ?? 0) * (LINE_PAY[tempo.speed] as number);
  return isHopeless(last)
    ? { certain: 0, ifAlive: untilChange }
    : { certain: untilChange, ifAlive: HORIZON_LINES * (LINE_PAY[last.speed] as number) };
}

/** Close to the logistic curve. Unlike `Math.exp`, a square root gives the same bits on every machine. */
export function riskFor(sum: number): number {
  const part = (sum - 3) / 16;
  let odds = part + Math.sqrt(1 + part * part);
  odds *= odds;
  odds *= odds;
  odds *= odds;
  odds *= odds;
  return odds / (1 + odds);
}
