// Turns a field of 10 by 20 into the network's input: the numbers of the few features that the field has.
import { type Board, countBits } from '../moves/board';
import type { Tempo } from './situation';

const [WIDTH, HEIGHT] = [10, 20];
const FULL = (1 << WIDTH) - 1;
/** A difference between neighbouring columns counts up to this many rows. */
const STEEPEST = 4;
const SLOPES = 2 * STEEPEST + 1;
const DEEPEST_HOLE = 4;
/** Only this many, from the top down, are listed as features. */
const MOST = { holes: 8, rowsInTheWay: 8, openRows: 4 };
const MARGINS = { least: -4, most: 11, count: 16 };

const ALL_MASKS = Array.from({ length: FULL + 1 }, (_, mask) => mask);
const BITS = Uint8Array.from(ALL_MASKS, countBits);
/** The ways in which a row can lack two or three cells, which one piece may fill. */
const NEAR_FULL = ALL_MASKS.filter((gaps) => BITS[gaps] === 2 || BITS[gaps] === 3);
const NEAR_FULL_INDEX = Int16Array.from(ALL_MASKS, (gaps) => NEAR_FULL.indexOf(gaps));

let count = 0;
function group(size: number): number {
  count += size;
  return count - size;
}

/** Where each group of features starts. */
const FIRST = {
  /** By column and height. */
  height: group(WIDTH * (HEIGHT + 1)),
  /** By column, and the two steps from there to the right. */
  slopes: group((WIDTH - 2) * SLOPES * SLOPES),
  /** By column, the blocks on top of it, and from which sides a piece could slide in. */
  hole: group(WIDTH * DEEPEST_HOLE * 3),
  /** A row that has holes, or lies over some, or both: by its gaps, and by whether its right end is one of them. */
  rowInTheWay: group(3 * (WIDTH + 1) * 2),
  openRow: group(NEAR_FULL.length),
  /** By the lowest column, and how many rows lack only that one. */
  well: group(WIDTH * 7),
  /** For each of the four rows that an I in that column would fill: its gaps. */
  wellRow: group(4 * (WIDTH + 1)),
  /** For the left wall, the column beside it and the right wall: by how many rows a piece can still get there. */
  margin: group(3 * MARGINS.count),
};
export const FEATURE_COUNT = count;
/** The most features that one field can have. */
export const MOST_FEATURES = WIDTH + (WIDTH - 2) + MOST.holes + MOST.rowsInTheWay + MOST.openRows + 5 + 3;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Reused for each field, so that nothing is allocated. */
export class Features {
  readonly list = new Uint16Array(MOST_FEATURES);
  length = 0;
  private readonly heights = new Int32Array(WIDTH);
  /** By row: the columns that have a gap further down. */
  private readonly gapsBelow = new Int32Array(HEIGHT);

  read(board: Board, { falls }: Tempo): void {
    this.length = 0;
    this.readSurface(board);
    this.readHoles(board);
    this.readWell(board);
    this.readMargin(0, -1, 5, falls);
    this.readMargin(1, -1, 4, falls);
    this.readMargin(2, 1, 4, falls);
  }

  private add(feature: number): void {
    this.list[this.length++] = feature;
  }

  private heightOf(x: number): number {
    return this.heights[x] as number;
  }

  private readSurface({ rows, top }: Board): void {
    for (let x = 0; x < WIDTH; x++) this.heights[x] = 0;
    for (let y = top, seen = 0; y < HEIGHT && seen !== FULL; seen |= rows[y++] as number) {
      for (let fresh = (rows[y] as number) & ~seen; fresh !== 0; fresh &= fresh - 1)
        this.heights[31 - Math.clz32(fresh & -fresh)] = HEIGHT - y;
    }
    for (let x = 0, before = 0; x < WIDTH; x++) {
      this.add(FIRST.height + x * (HEIGHT + 1) + this.heightOf(x));
      if (x === 0) continue;
      const slope = STEEPEST + clamp(this.heightOf(x) - this.heightOf(x - 1), -STEEPEST, STEEPEST);
      if (x > 1) this.add(FIRST.slopes + ((x - 2) * SLOPES + before) * SLOPES + slope);
      before = slope;
    }
  }

  private readHoles({ rows, top }: Board): void {
    const { gapsBelow } = this;
    for (let y = HEIGHT - 2; y >= top; y--) gapsBelow[y] = (gapsBelow[y + 1] as number) | ~(rows[y + 1] as number);
    let { holes, rowsInTheWay, openRows } = MOST;
    for (let y = top, covered = 0; y < HEIGHT; covered |= rows[y++] as number) {
      const gaps = FULL & ~(rows[y] as number);
      for (let rest = gaps & covered; rest !== 0 && holes > 0; rest &= rest - 1, holes--) {
        const x = 31 - Math.clz32(rest & -rest);
        const open = gaps & ~covered;
        const access = (((open << 2) >> x) & 3) === 3 ? 1 : ((open >> (x + 1)) & 3) === 3 ? 2 : 0;
        const depth = Math.min(DEEPEST_HOLE, this.heightOf(x) - (HEIGHT - y));
        this.add(FIRST.hole + (x * DEEPEST_HOLE + depth - 1) * 3 + access);
      }
      const kind = (gaps & covered ? 1 : 0) + ((rows[y] as number) & (gapsBelow[y] as number) ? 2 : 0);
      if (kind > 0 && rowsInTheWay-- > 0)
        this.add(FIRST.rowInTheWay + ((kind - 1) * (WIDTH + 1) + (BITS[gaps] as number)) * 2 + (gaps >> (WIDTH - 1)));
      const nearFull = gaps & covered ? -1 : (NEAR_FULL_INDEX[gaps] as number);
      if (nearFull >= 0 && openRows-- > 0) this.add(FIRST.openRow + nearFull);
    }
  }

  private readWell({ rows }: Board): void {
    let well = 0;
    for (let x = 1; x < WIDTH; x++) if (this.heightOf(x) <= this.heightOf(well)) well = x;
    const bottom = HEIGHT - 1 - this.heightOf(well);
    let ready = 0;
    while (ready < 6 && ready <= bottom && rows[bottom - ready] === (FULL ^ (1 << well))) ready += 1;
    this.add(FIRST.well + well * 7 + ready);
    for (let i = 0; i < 4 && i <= bottom; i++)
      this.add(FIRST.wellRow + i * (WIDTH + 1) + WIDTH - (BITS[rows[bottom - i] as number] as number));
  }

  /** A piece has to pass each column before it has fallen to its top. */
  private readMargin(index: number, way: number, shifts: number, falls: Tempo['falls']): void {
    let margin: number = MARGINS.most;
    for (let shift = 1; shift < shifts; shift++)
      margin = Math.min(margin, HEIGHT - 2 - this.heightOf(WIDTH / 2 + way * shift) - (falls[shift] as number));
    this.add(FIRST.margin + index * MARGINS.count + Math.max(margin, MARGINS.least) - MARGINS.least);
  }
}
