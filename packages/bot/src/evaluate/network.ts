import { SHAPES } from '@longbar/engine';
import type { Features } from './features';
import {
  FIRST_OUTPUT,
  GAIN_UNIT,
  inputRowsOf,
  OUTPUTS,
  outputSetsOf,
  riskFor,
  rowInSet,
  UNITS,
  usualPoints,
  WEIGHT_SCALE,
} from './layout';
import type { Situation } from './situation';

/** Two units share one 32-bit number, 16 bits each, which halves the additions. */
const PAIRS = UNITS / 2;
/** The output weights of one unit: the gain of each shape, and then the risk of each. */
const STRIDE = 2 * SHAPES.length;

/** The part of the network that is the same for every field in one situation. */
export interface Context {
  readonly bias: Int32Array;
  readonly outputs: Float64Array;
  readonly usual: ReturnType<typeof usualPoints>;
}

/** Predicts what a field will bring, for each shape that may come first. The network has one hidden layer. */
export class Network {
  /** For the latest field, in the order of `SHAPES`: the points within the horizon, and the chance of a top-out. */
  readonly points = new Float64Array(SHAPES.length);
  readonly risks = new Float64Array(SHAPES.length);
  private readonly pairs = new Int32Array(FIRST_OUTPUT * PAIRS);
  private readonly sums = new Int32Array(PAIRS);
  /** The units that are above zero, as their place in `Context.outputs`, and their values. */
  private readonly active = new Int32Array(UNITS + 1);
  private readonly values = new Int32Array(UNITS + 1);
  private readonly contexts = new Map<string, Context>();

  /** `weights` has `ROW_COUNT` rows of `UNITS`, as they are stored. */
  constructor(private readonly weights: Int16Array) {
    for (let at = 0; at < this.pairs.length; at++)
      this.pairs[at] = (weights[2 * at] as number) + ((weights[2 * at + 1] as number) << 16);
  }

  contextOf(situation: Situation): Context {
    const rows = inputRowsOf(situation);
    const key = rows.join();
    const context = this.contexts.get(key) ?? this.makeContext(situation, rows);
    this.contexts.set(key, context);
    return context;
  }

  see(features: Features, { bias, outputs, usual }: Context): void {
    const { points, risks } = this;
    this.addRows(features, bias);
    const count = this.listActive();
    this.sumOutputs(outputs, 0, count, points);
    this.sumOutputs(outputs, SHAPES.length, count, risks);
    for (let shape = 0; shape < points.length; shape++) {
      const risk = riskFor(risks[shape] as number);
      risks[shape] = risk;
      points[shape] = GAIN_UNIT * (points[shape] as number) + usual.certain + (1 - risk) * usual.ifAlive;
    }
  }

  private makeContext(situation: Situation, rows: readonly number[]): Context {
    const { pairs, weights } = this;
    const bias = new Int32Array(PAIRS);
    for (const row of rows)
      for (let pair = 0; pair < PAIRS; pair++)
        bias[pair] = (bias[pair] as number) + (pairs[row * PAIRS + pair] as number);
    const outputs = new Float64Array(UNITS * STRIDE);
    for (const { first, share } of outputSetsOf(situation)) {
      const scale = share / WEIGHT_SCALE ** 2;
      for (let column = 0; column < STRIDE; column++) {
        const output = column < SHAPES.length ? OUTPUTS.gain : OUTPUTS.risk;
        const shared = (first + rowInSet(output)) * UNITS;
        const own = (first + rowInSet(output, column % SHAPES.length)) * UNITS;
        for (let unit = 0, at = column; unit < UNITS; unit++, at += STRIDE)
          outputs[at] =
            (outputs[at] as number) + scale * ((weights[shared + unit] as number) + (weights[own + unit] as number));
      }
    }
    return { bias, outputs, usual: usualPoints(situation) };
  }

  /** Eight pairs are summed side by side, in registers. The mask on an index spares V8 its checks for overflow. */
  private addRows({ list, length }: Features, bias: Int32Array): void {
    const { pairs, sums } = this;
    for (let pair = 0; pair < PAIRS; pair += 8) {
      let a = bias[pair] as number;
      let b = bias[pair + 1] as number;
      let c = bias[pair + 2] as number;
      let d = bias[pair + 3] as number;
      let e = bias[pair + 4] as number;
      let f = bias[pair + 5] as number;
      let g = bias[pair + 6] as number;
      let h = bias[pair + 7] as number;
      for (let i = 0; i < length; i++) {
        const at = ((list[i] as number) * PAIRS + pair) & 0xfffffff;
        a = (a + (pairs[at] as number)) | 0;
        b = (b + (pairs[at + 1] as number)) | 0;
        c = (c + (pairs[at + 2] as number)) | 0;
        d = (d + (pairs[at + 3] as number)) | 0;
        e = (e + (pairs[at + 4] as number)) | 0;
        f = (f + (pairs[at + 5] as number)) | 0;
        g = (g + (pairs[at + 6] as number)) | 0;
        h = (h + (pairs[at + 7] as number)) | 0;
      }
      sums[pair] = a;
      sums[pair + 1] = b;
      sums[pair + 2] = c;
      sums[pair + 3] = d;
      sums[pair + 4] = e;
      sums[pair + 5] = f;
      sums[pair + 6] = g;
      sums[pair + 7] = h;
    }
  }

  /** Every unit is written, and the count moves on only after a positive one, so that there is no branch to mispredict. */
  private listActive(): number {
    const { sums, active, values } = this;
    let count = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const sum = sums[pair] as number;
      const low = (sum << 16) >> 16;
      const high = (sum - low) >> 16;
      active[count] = 2 * pair * STRIDE;
      values[count] = low;
      count += (0 - low) >>> 31;
      active[count] = (2 * pair + 1) * STRIDE;
      values[count] = high;
      count += (0 - high) >>> 31;
    }
    return count;
  }

  /** One output for the seven shapes, summed side by side. */
  private sumOutputs(outputs: Float64Array, first: number, count: number, sums: Float64Array): void {
    const { active, values } = this;
    let t = 0;
    let j = 0;
    let z = 0;
    let o = 0;
    let s = 0;
    let l = 0;
    let i = 0;
    for (let index = 0; index < count; index++) {
      const value = values[index] as number;
      const at = ((active[index] as number) + first) & 0xfffffff;
      t += value * (outputs[at] as number);
      j += value * (outputs[at + 1] as number);
      z += value * (outputs[at + 2] as number);
      o += value * (outputs[at + 3] as number);
      s += value * (outputs[at + 4] as number);
      l += value * (outputs[at + 5] as number);
      i += value * (outputs[at + 6] as number);
    }
    sums[0] = t;
    sums[1] = j;
    sums[2] = z;
    sums[3] = o;
    sums[4] = s;
    sums[5] = l;
    sums[6] = i;
  }
}
