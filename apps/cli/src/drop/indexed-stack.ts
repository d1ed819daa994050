import { FULL_ROW, type Move, type Stack, WIDTH } from './moves';

const FLOOR = 0;

function lowestColumn(columns: number): number {
  return 31 - Math.clz32(columns & -columns);
}

/**
 * The field for any game: a drop takes constant time, amortised, however far it falls.
 *
 * Rows are numbered from the floor and never move. A cleared row stays where it is, full, and its neighbours are
 * linked past it. Each column lists the rows of its blocks in order, so its top is never searched for.
 */
export class IndexedStack implements Stack {
  height = 0;
  private readonly rows = [0];
  private readonly above = [FLOOR + 1];
  /** One entry longer than `rows`: the last is the row that the next new row will stand on. */
  private readonly below = [FLOOR, FLOOR];
  private readonly blocks = Array.from({ length: WIDTH }, () => [FLOOR]);

  drop(move: Move): void {
    // In every shape, a column that has no cell in the bottom row has one in the second.
    let row = Math.max(this.above[this.topOf(move & FULL_ROW)] as number, this.topOf((move >> WIDTH) & FULL_ROW));
    for (let rest = move; rest !== 0; rest >>= WIDTH) {
      if (row === this.rows.length) this.addRow();
      this.fill(row, rest & FULL_ROW);
      row = this.above[row] as number;
    }
  }

  rowsFromFloor(): number[] {
    return this.rows.filter((cells, row) => row !== FLOOR && cells !== FULL_ROW);
  }

  /** The highest row with a block in one of the columns. Also drops cleared blocks from the columns' lists. */
  private topOf(columns: number): number {
    let top = FLOOR;
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const blocks = this.blocks[lowestColumn(rest)] as number[];
      while (this.rows[blocks[blocks.length - 1] as number] === FULL_ROW) blocks.pop();
      top = Math.max(top, blocks[blocks.length - 1] as number);
    }
    return top;
  }

  private addRow(): void {
    const row = this.rows.length;
    this.rows.push(0);
    this.above.push(row + 1);
    this.below.push(row);
    this.height += 1;
  }

  private fill(row: number, columns: number): void {
    for (let rest = columns; rest !== 0; rest &= rest - 1) this.blocks[lowestColumn(rest)]?.push(row);
    this.rows[row] = (this.rows[row] as number) | columns;
    if (this.rows[row] !== FULL_ROW) return;
    const over = this.above[row] as number;
    const under = this.below[row] as number;
    this.above[under] = over;
    this.below[over] = under;
    this.height -= 1;
  }
}
