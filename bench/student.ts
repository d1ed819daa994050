import { MOST_FEATURES } from '../packages/bot/src/evaluate/features';
import {
  GAIN_UNIT,
  inputRowsOf,
  OUTPUTS,
  outputSetsOf,
  ROW_COUNT,
  riskFor,
  rowInSet,
  UNITS,
  usualPoints,
  WEIGHT_SCALE,
} from '../packages/bot/src/evaluate/layout';
import type { Situation } from '../packages/bot/src/evaluate/situation';

/** One position, and what the network should say of it. */
export interface Lesson {
  /** The field's features. */
  readonly list: readonly number[];
  readonly situation: Situation;
  readonly shape: number;
  points: number;
  risk: number;
}

/** The lessons over which a row's errors are averaged. */
const AVERAGED = 100_000;
/** How much an error in the risk counts beside one in the gain. A small risk has to be right to a smaller margin. */
const RISK = { weight: 1.5, least: 0.0005 };
/** How much faster the input rows learn than the output rows. */
const INPUT_RATE = 50;
/** How far each call of `settled` moves towards the latest weights. */
const SETTLING = 0.15;

/** Some rows of the weights, each with a size: first its share in a sum, and then the length of its step. */
class Rows {
  readonly firsts = new Int32Array(MOST_FEATURES + 3);
  readonly sizes = new Float64Array(MOST_FEATURES + 3);
  length = 0;

  add(row: number, size: number): void {
    this.firsts[this.length] = row * UNITS;
    this.sizes[this.length++] = size;
  }

  /** Writes the sum of the rows, each times its size. Eight units go side by side, here and below, for speed. */
  sum(weights: Float64Array, sums: Float64Array): void {
    const { firsts, sizes, length } = this;
    for (let unit = 0; unit < UNITS; unit += 8) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      let h = 0;
      for (let i = 0; i < length; i++) {
        const at = ((firsts[i] as number) + unit) & 0xfffffff;
        const size = sizes[i] as number;
        a += size * (weights[at] as number);
        b += size * (weights[at + 1] as number);
        c += size * (weights[at + 2] as number);
        d += size * (weights[at + 3] as number);
        e += size * (weights[at + 4] as number);
        f += size * (weights[at + 5] as number);
        g += size * (weights[at + 6] as number);
        h += size * (weights[at + 7] as number);
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
      sums[unit + 4] = e;
      sums[unit + 5] = f;
      sums[unit + 6] = g;
      sums[unit + 7] = h;
    }
  }

  /** Takes `by`, times each row's size, from the rows. */
  take(weights: Float64Array, by: Float64Array): void {
    const { firsts, sizes, length } = this;
    for (let unit = 0; unit < UNITS; unit += 8) {
      const a = by[unit] as number;
      const b = by[unit + 1] as number;
      const c = by[unit + 2] as number;
      const d = by[unit + 3] as number;
      const e = by[unit + 4] as number;
      const f = by[unit + 5] as number;
      const g = by[unit + 6] as number;
      const h = by[unit + 7] as number;
      for (let i = 0; i < length; i++) {
        const at = ((firsts[i] as number) + unit) & 0xfffffff;
        const size = sizes[i] as number;
        weights[at] = (weights[at] as number) - size * a;
        weights[at + 1] = (weights[at + 1] as number) - size * b;
        weights[at + 2] = (weights[at + 2] as number) - size * c;
        weights[at + 3] = (weights[at + 3] as number) - size * d;
        weights[at + 4] = (weights[at + 4] as number) - size * e;
        weights[at + 5] = (weights[at + 5] as number) - size * f;
        weights[at + 6] = (weights[at + 6] as number) - size * g;
        weights[at + 7] = (weights[at + 7] as number) - size * h;
      }
    }
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let unit = 0; unit < UNITS; unit++) sum += (a[unit] as number) * (b[unit] as number);
  return sum;
}

/** The network with weights that are not rounded, which learns by gradient descent. */
export class Student {
  /** The sums of the squared errors, for reports. */
  readonly errors = { gain: 0, risk: 0, lessons: 0 };
  /** For each row: the mean square of its share in the errors, and the lesson at which that was last worked out. */
  private readonly squares = new Float64Array(ROW_COUNT).fill(0.01);
  private readonly seenAt = new Float64Array(ROW_COUNT);
  private readonly inputRows = new Rows();
  private readonly gainRows = new Rows();
  private readonly riskRows = new Rows();
  /** For each unit: its value, its weight in the two outputs, and its gradient. */
  private readonly hidden = new Float64Array(UNITS);
  private readonly gains = new Float64Array(UNITS);
  private readonly risks = new Float64Array(UNITS);
  private readonly gradient = new Float64Array(UNITS);
  private studied = 0;

  private readonly mean: Float64Array;

  constructor(
    private readonly weights: Float64Array,
    /** The other rows stay as they are. */
    private readonly isTaught: (row: number) => boolean,
  ) {
    this.mean = weights.slice();
  }

  /** A running mean of the weights, which has less of the steps' noise, rounded as it is stored. */
  settled(): Int16Array {
    const { weights, mean } = this;
    const rounded = new Int16Array(weights.length);
    for (let at = 0; at < weights.length; at++) {
      const weight = (1 - SETTLING) * (mean[at] as number) + SETTLING * (weights[at] as number);
      mean[at] = weight;
      rounded[at] = Math.floor(weight * WEIGHT_SCALE + 0.5);
    }
    return rounded;
  }

  study(lesson: Lesson, rate: number): void {
    const { hidden, gains, risks, gradient, errors } = this;
    this.see(lesson);
    const usual = usualPoints(lesson.situation);
    const gain = (lesson.points - usual.certain - (1 - lesson.risk) * usual.ifAlive) / GAIN_UNIT;
    const gainError = dot(hidden, gains) - gain;
    const risk = riskFor(dot(hidden, risks));
    const riskError = (RISK.weight * (risk - lesson.risk)) / Math.sqrt(risk * (1 - risk) + RISK.least);
    const error = Math.sqrt(gainError * gainError + riskError * riskError) + 1e-9;
    const [ofGain, ofRisk] = [gainError / error, riskError / error];
    for (let unit = 0; unit < UNITS; unit++)
      gradient[unit] =
        Number((hidden[unit] as number) > 0) * (ofGain * (gains[unit] as number) + ofRisk * (risks[unit] as number));
    this.studied += 1;
    this.adjust(this.inputRows, error, gradient, rate * INPUT_RATE);
    this.adjust(this.gainRows, gainError, hidden, rate);
    this.adjust(this.riskRows, riskError, hidden, rate);
    errors.gain += gainError * gainError;
    errors.risk += riskError * riskError;
    errors.lessons += 1;
  }

  private see({ list, situation, shape }: Lesson): void {
    const { weights, inputRows, gainRows, riskRows, hidden } = this;
    inputRows.length = gainRows.length = riskRows.length = 0;
    for (const row of list) inputRows.add(row, 1);
    for (const row of inputRowsOf(situation)) inputRows.add(row, 1);
    for (const { first, share } of outputSetsOf(situation)) {
      gainRows.add(first + rowInSet(OUTPUTS.gain), share);
      gainRows.add(first + rowInSet(OUTPUTS.gain, shape), share);
      riskRows.add(first + rowInSet(OUTPUTS.risk), share);
      riskRows.add(first + rowInSet(OUTPUTS.risk, shape), share);
    }
    inputRows.sum(weights, hidden);
    gainRows.sum(weights, this.gains);
    riskRows.sum(weights, this.risks);
    for (let unit = 0; unit < UNITS; unit++)
      hidden[unit] = ((hidden[unit] as number) + Math.abs(hidden[unit] as number)) / 2;
  }

  /** RMSProp, with one scale for each row, so that a rare feature takes larger steps. */
  private adjust(rows: Rows, error: number, by: Float64Array, rate: number): void {
    const { squares, seenAt, studied } = this;
    for (let i = 0; i < rows.length; i++) {
      const row = (rows.firsts[i] as number) / UNITS;
      const share = error * (rows.sizes[i] as number);
      const kept = (squares[row] as number) / (1 + (studied - (seenAt[row] as number)) / AVERAGED);
      const square = kept + (share * share) / AVERAGED;
      squares[row] = square;
      seenAt[row] = studied;
      rows.sizes[i] = this.isTaught(row) ? (rate * share) / Math.sqrt(square + 1e-4) : 0;
    }
    rows.take(this.weights, by);
  }
}
