import {
  capEffect,
  EMPTY,
  framesPerRow,
  type Game,
  PLAIN,
  RANGES,
  type Shape,
  speedLevel,
  totalsAfter,
} from '@longbar/engine';
import { type Board, countBits } from '../moves/board';
import { DOUBLE_SPEED, type Pace, rowsFallen } from '../moves/routes';
import { CLEARING, type Weights } from './weights';

type Taps = Pick<Pace, 'reaction' | 'tapGap'>;

const NO_WELL = -1;

/** The column to keep open for an I. Only mode A rewards that, and a small field has no room for it. */
function wellColumn({ field, doubled, setup: { mode, rules } }: Game): number {
  // At double speed no piece can be tapped as far as a wall.
  if (doubled) return NO_WELL;
  if (mode !== 'A' || rules.width < 9 || rules.height < 16) return NO_WELL;
  // The right wall is quicker to reach than the left, but attack rows already have a gap to use.
  const bottom = field.at(-1) ?? '';
  return bottom.includes(PLAIN) ? bottom.indexOf(EMPTY) : rules.width - 1;
}

/** The highest stack over which a piece can still be tapped to the left wall, at the speed after the next clear. */
function reach(game: Game, { reaction, tapGap }: Taps): number {
  const { width, height } = game.setup.rules;
  const after = totalsAfter(game.setup, game, 4, 0);
  const gravity = framesPerRow(game.setup, speedLevel(game.setup, after));
  const speed = capEffect(game.setup, after.level) === 'double' ? DOUBLE_SPEED : { firstFall: gravity, gravity };
  const lastTap = reaction + (Math.floor(width / 2) - 1) * tapGap;
  return height - rowsFallen(speed, lastTap);
}

/** Gives each field a cost: the lower, the better it is to play on. */
export class Evaluator {
  private readonly heights = new Int32Array(RANGES.width.max);
  private readonly well: number;
  private readonly wellMask: number;
  private readonly weights: Weights;
  private readonly reach: number;

  constructor(game: Game, taps: Taps, wellWeights: Weights | null) {
    this.well = wellWeights ? wellColumn(game) : NO_WELL;
    this.wellMask = this.well === NO_WELL ? 0 : 1 << this.well;
    this.weights = wellWeights && this.wellMask ? wellWeights : CLEARING;
    this.reach = reach(game, taps);
  }

  costOfHolding(shape: Shape | null): number {
    return shape === 'I' ? this.weights.heldBar : 0;
  }

  costOfClear(lines: number): number {
    return lines === 4 ? this.weights.fourLines : lines * this.weights.burn;
  }

  costOf(board: Board): number {
    this.measureHeights(board);
    const shape = this.costOfSurface(board) + this.costOfTowers(board) + this.costOfDanger(board);
    return shape + this.costOfHoles(board) + this.costOfWell(board);
  }

  private measureHeights({ rows, top, height, width, full }: Board): void {
    for (let x = 0; x < width; x++) this.heights[x] = 0;
    for (let y = top, seen = 0; y < height && seen !== full; y++) {
      const row = rows[y] as number;
      for (let fresh = row & ~seen; fresh !== 0; fresh &= fresh - 1) {
        this.heights[31 - Math.clz32(fresh & -fresh)] = height - y;
      }
      seen |= row;
    }
  }

  private costOfHoles({ rows, top, height, full }: Board): number {
    const { weights, wellMask } = this;
    let cost = 0;
    let covered = 0;
    let holed = 0;
    let lowest = top;
    for (let y = top; y < height; y++) {
      const gaps = covered & ~(rows[y] as number);
      covered |= rows[y] as number;
      if (gaps === 0) continue;
      if (gaps & wellMask) cost += weights.coveredWell;
      if (gaps & ~wellMask) cost += weights.holeRow + weights.hole * countBits(gaps & ~wellMask);
      lowest = y;
    }
    for (let y = lowest; y >= top && y < height; y--) {
      const empty = full & ~(rows[y] as number);
      if ((rows[y] as number) & holed) cost += weights.lid + weights.lidGap * countBits(empty);
      holed |= empty;
    }
    return cost;
  }

  private costOfSurface({ width, height }: Board): number {
    const { weights, heights, well } = this;
    let cost = 0;
    let flat = false;
    for (let x = 0; x < width; x++) {
      if (x === well) continue;
      const here = heights[x] as number;
      const hasRight = x + 1 < width && x + 1 !== well;
      const left = x > 0 && x - 1 !== well ? (heights[x - 1] as number) : height;
      const right = hasRight ? (heights[x + 1] as number) : height;
      // A column between a wall and the well has no neighbours, so it cannot be a pit.
      const depth = left === height && !hasRight ? 0 : Math.min(left, right) - here;
      if (depth >= 2) cost += weights.pit + weights.shaft * (depth - 2);
      if (!hasRight) continue;
      const rise = Math.abs(right - here);
      if (rise === 0) flat = true;
      else cost += rise === 1 ? weights.step : weights.doubleStep + weights.cliff * (rise - 2);
    }
    return flat ? cost : cost + weights.noFlat;
  }

  private costOfTowers({ width }: Board): number {
    const { weights, heights, well } = this;
    let total = 0;
    for (let x = 0; x < width; x++) if (x !== well) total += heights[x] as number;
    const mean = total / (well === NO_WELL ? width : width - 1);
    let cost = 0;
    // The leftmost column is best kept high, while pieces can still get there.
    for (let x = 1; x < width; x++) {
      const above = Math.max(0, (heights[x] as number) - mean);
      cost += (weights.tower * above + (Math.abs(x - well) === 1 ? weights.highByWell : 0)) * above;
    }
    return cost;
  }

  private costOfDanger({ width }: Board): number {
    const { weights, heights } = this;
    const safe = Math.max(0, this.reach - weights.margin);
    let cost = 0;
    let highestOnLeft = 0;
    for (let x = 0; x < width; x++) {
      const here = heights[x] as number;
      if (here > safe) cost += (x === 0 ? weights.dangerAtLeft : weights.danger) * (here - safe) * (here - safe);
      if (2 * x <= width) highestOnLeft = Math.max(highestOnLeft, here);
    }
    const left = heights[this.well === 0 ? 1 : 0] as number;
    return (
      cost +
      (weights.lowLeft + weights.lowLeftInDanger * Math.max(0, highestOnLeft - safe)) *
        Math.max(0, highestOnLeft - left)
    );
  }

  private costOfWell({ rows, height, full }: Board): number {
    if (this.well === NO_WELL) return 0;
    const bottom = height - 1 - (this.heights[this.well] as number);
    let ready = 0;
    while (ready < 4 && ready <= bottom && rows[bottom - ready] === (full & ~this.wellMask)) ready += 1;
    return this.weights.readyRow * ready + (ready === 4 ? this.weights.ready : 0);
  }
}
