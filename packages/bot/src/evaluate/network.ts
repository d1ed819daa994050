import { SHAPES } from '@longbar/engine';
import { FEATURE_COUNT, type Features } from './features';
import { SPEEDS, TOP_OUT } from './situation';

export const UNITS = 64;
/** The cost of the best field that there can be. */
export const LEAST_COST = -1500;
/** A row for each feature, and then one for each speed and shape. */
export const ROW_COUNT = FEATURE_COUNT + SPEEDS.length * SHAPES.length;
/** Stored weights are whole numbers: the real weight times this. */
export const WEIGHT_SCALE = 1000;

export function outputRow(speed: number, shape: number): number {
  return FEATURE_COUNT + speed * SHAPES.length + shape;
}

/** An S-curve from `LEAST_COST` to `TOP_OUT`. Unlike `Math.exp`, a square root gives the same bits on every machine. */
function costFor(sum: number): number {
  return LEAST_COST + (0.5 + sum / (2 * Math.sqrt(4 + sum * sum))) * (TOP_OUT - LEAST_COST);
}

/** Predicts a field's future cost, for each shape that may come first. The network has one hidden layer. */
export class Network {
  readonly hidden = new Float32Array(UNITS);
  /** The costs of the latest field, in the order of `SHAPES`. */
  readonly costs = new Float64Array(SHAPES.length);

  /** `weights` has `ROW_COUNT` rows of `UNITS`. */
  constructor(readonly weights: Float32Array) {}

  see(features: Pick<Features, 'list' | 'length'>, speed: number): void {
    this.findHidden(features);
    this.findCosts(speed);
  }

  /** Eight units are summed side by side, so that the processor need not wait for one addition to start the next. */
  private findHidden({ list, length }: Pick<Features, 'list' | 'length'>): void {
    const { weights, hidden } = this;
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
        const at = (list[i] as number) * UNITS + unit;
        a += weights[at] as number;
        b += weights[at + 1] as number;
        c += weights[at + 2] as number;
        d += weights[at + 3] as number;
        e += weights[at + 4] as number;
        f += weights[at + 5] as number;
        g += weights[at + 6] as number;
        h += weights[at + 7] as number;
      }
      // The greater of the sum and zero, with no branch to mispredict.
      hidden[unit] = (a + Math.abs(a)) / 2;
      hidden[unit + 1] = (b + Math.abs(b)) / 2;
      hidden[unit + 2] = (c + Math.abs(c)) / 2;
      hidden[unit + 3] = (d + Math.abs(d)) / 2;
      hidden[unit + 4] = (e + Math.abs(e)) / 2;
      hidden[unit + 5] = (f + Math.abs(f)) / 2;
      hidden[unit + 6] = (g + Math.abs(g)) / 2;
      hidden[unit + 7] = (h + Math.abs(h)) / 2;
    }
  }

  /** The seven outputs of a speed, summed side by side for the same reason. */
  private findCosts(speed: number): void {
    const { weights, hidden, costs } = this;
    let t = 0;
    let j = 0;
    let z = 0;
    let o = 0;
    let s = 0;
    let l = 0;
    let i = 0;
    for (let unit = 0, at = outputRow(speed, 0) * UNITS; unit < UNITS; unit++, at++) {
      const value = hidden[unit] as number;
      if (value === 0) continue;
      t += value * (weights[at] as number);
      j += value * (weights[at + UNITS] as number);
      z += value * (weights[at + 2 * UNITS] as number);
      o += value * (weights[at + 3 * UNITS] as number);
      s += value * (weights[at + 4 * UNITS] as number);
      l += value * (weights[at + 5 * UNITS] as number);
      i += value * (weights[at + 6 * UNITS] as number);
    }
    costs[0] = costFor(t);
    costs[1] = costFor(j);
    costs[2] = costFor(z);
    costs[3] = costFor(o);
    costs[4] = costFor(s);
    costs[5] = costFor(l);
    costs[6] = costFor(i);
  }
}
