import { type Move, WIDTH } from './moves';

const FULL = (1 << WIDTH) - 1;
const FLOOR = 0;

function highestColumn(cells: number): number {
  return 31 - Math.clz32(cells);
}

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * A field of any height on which a drop takes constant time, amortised.
 *
 * Rows are bit masks in a linked list, so that clearing one under a tower moves nothing. A row keeps its number
 * for life and new rows come only at the top, so of two rows, the higher has the larger number.
 */
export class Stack {
  height = 0;
  private cells: Int32Array = new Int32Array(1024);
  private above: Int32Array = new Int32Array(1024);
  private below: Int32Array = new Int32Array(1024);
  private highest = FLOOR;
  /** The row of each column's highest block. */
  private readonly tops = new Int32Array(WIDTH);
  /** For each column, the top under each gap that a piece has covered, so that it need not be searched for. */
  private readonly covered: number[][] = Array.from({ length: WIDTH }, () => []);
  private readonly gaps = new Int32Array(WIDTH);

  constructor() {
    // The floor has a block in every column, but never equals a full row.
    this.cells[FLOOR] = -1;
    this.empty();
  }

  empty(): void {
    this.height = 0;
    this.highest = FLOOR;
    this.above[FLOOR] = FLOOR + 1;
    for (let column = 0; column < WIDTH; column++) {
      this.tops[column] = FLOOR;
      this.gaps[column] = 0;
    }
  }

  drop(move: Move): void {
    // No shape overhangs its bottom row by more than one row.
    const onTop = this.above[this.topOf(move[0] as number)] as number;
    let row = move.length > 1 ? Math.max(onTop, this.topOf(move[1] as number)) : onTop;
    for (let i = 0; i < move.length; i++) {
      if (row > this.highest) this.addRow();
      const under = this.below[row] as number;
      this.fill(row, under, move[i] as number);
      if (this.cells[row] === FULL) {
        this.clear(row, under);
        row = under;
      }
      row = this.above[row] as number;
    }
  }

  rowsFromTop(): number[] {
    const rows: number[] = [];
    for (let row = this.highest; row !== FLOOR; row = this.below[row] as number) rows.push(this.cells[row] as number);
    return rows;
  }

  private topOf(columns: number): number {
    let top = FLOOR;
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      top = Math.max(top, this.tops[highestColumn(rest & -rest)] as number);
    }
    return top;
  }

  private addRow(): void {
    const row = ++this.highest;
    if (row === this.cells.length) {
      this.cells = doubled(this.cells);
      this.above = doubled(this.above);
      this.below = doubled(this.below);
    }
    this.cells[row] = 0;
    this.above[row] = row + 1;
    this.below[row] = row - 1;
    this.height += 1;
  }

  private fill(row: number, under: number, columns: number): void {
    this.cells[row] = (this.cells[row] as number) | columns;
    const overGap = columns & ~(this.cells[under] as number);
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const column = highestColumn(rest & -rest);
      if (overGap & (1 << column)) this.cover(column);
      this.tops[column] = row;
    }
  }

  private cover(column: number): void {
    const gaps = this.gaps[column] as number;
    (this.covered[column] as number[])[gaps] = this.tops[column] as number;
    this.gaps[column] = gaps + 1;
  }

  private uncover(column: number): number {
    const gaps = (this.gaps[column] as number) - 1;
    this.gaps[column] = gaps;
    return (this.covered[column] as number[])[gaps] as number;
  }

  private clear(row: number, under: number): void {
    this.height -= 1;
    if (row === this.highest) {
      this.highest = under;
      this.above[under] = under + 1;
    } else {
      const over = this.above[row] as number;
      this.above[under] = over;
      this.below[over] = under;
    }
    for (let column = 0; column < WIDTH; column++) {
      if (this.tops[column] === row) this.tops[column] = this.topFrom(under, column);
    }
  }

  /** A covered top may have been cleared since. It then still reads as full, and still leads to the row under it. */
  private topFrom(start: number, column: number): number {
    let row = start;
    for (;;) {
      const cells = this.cells[row] as number;
      if (cells === FULL) row = this.below[row] as number;
      else if (cells & (1 << column)) return row;
      else row = this.uncover(column);
    }
  }
}
