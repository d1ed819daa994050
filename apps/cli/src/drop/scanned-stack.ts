import { FULL_ROW, type Move, type Stack, WIDTH } from './moves';

/** The mean fall, in rows, up to which scanning beats keeping an index. */
const ROWS_A_DROP = 32;

/**
 * The quick field: a piece falls row by row from the top, and a clear shifts the rows that it passed.
 * Long falls beside a tower would make that quadratic, so this stack gives up on a game that has too many.
 */
export class ScannedStack implements Stack {
  height = 0;
  private rows = new Uint16Array(1024);
  private allowance = 0;

  get gaveUp(): boolean {
    return this.allowance < 0;
  }

  empty(): void {
    this.height = 0;
    this.allowance = 0;
  }

  drop(move: Move): void {
    if (this.gaveUp) return;
    if (this.height + 3 > this.rows.length) this.grow();
    const { rows } = this;
    let { height } = this;
    let y = height;
    // `beside` holds the rows that the piece would span one step down, laid out as a move is.
    for (let beside = 0; y > 0; y--) {
      beside = (beside << WIDTH) | (rows[y - 1] as number);
      if (beside & move) break;
    }
    this.allowance += ROWS_A_DROP - (height - y);
    for (let rest = move; rest !== 0; rest >>= WIDTH) {
      if (y === height) rows[height++] = 0;
      const row = (rows[y] as number) | (rest & FULL_ROW);
      if (row === FULL_ROW) {
        height -= 1;
        for (let above = y; above < height; above++) rows[above] = rows[above + 1] as number;
      } else {
        rows[y++] = row;
      }
    }
    this.height = height;
  }

  rowsFromFloor(): number[] {
    return [...this.rows.subarray(0, this.height)];
  }

  private grow(): void {
    const rows = new Uint16Array(2 * this.rows.length);
    rows.set(this.rows);
    this.rows = rows;
  }
}
