import { dealOdds, PRESETS, SHAPES } from '@longbar/engine';
import { Board, countBits, type Form, formsOf } from '../moves/board';
import type { Placement } from '../moves/reach';
import { Features } from './features';
import type { Network } from './network';
import { costOfClear, type Situation, situationAfter, TOP_OUT } from './situation';

/** The discount on a cost that comes one piece later. */
export const DISCOUNT = 0.985;
/** By the index of a shape in `SHAPES`. */
export const FORMS: readonly (readonly Form[])[] = SHAPES.map((shape) => formsOf(PRESETS.nes)[shape]);
export const ODDS: readonly (readonly number[])[] = SHAPES.map(dealOdds);

export function placeOn(after: Board, before: Board, shape: number, { turn, x, y }: Placement): number {
  return after.place(before, FORMS[shape]?.[turn] as Form, x, y);
}

/** Counts the gaps that a piece would leave under it: up to two a column, but one in a well at the right wall. */
function flawsOf({ rows, height, width }: Board, { masks, left, top }: Form, x: number, y: number): number {
  let flaws = 0;
  for (let i = 0, below = y + top + 1; i < masks.length && below < height; i++, below++) {
    const gaps = (((masks[i] as number) & ~(masks[i + 1] ?? 0)) << (x + left)) & ~(rows[below] ?? 0);
    flaws += countBits(gaps) + countBits(gaps & ~(rows[below + 1] ?? -1) & ~(1 << (width - 1)));
  }
  return flaws;
}

/** Puts one piece in each of its places, and asks the network about each piece that may follow. */
export class Lookahead {
  /** By the shape that follows: the lowest cost, and the placement that has it. */
  readonly costs = new Float64Array(SHAPES.length);
  readonly choices: (Placement | undefined)[] = [];
  private readonly after = new Board(PRESETS.nes);
  private readonly features = new Features();

  constructor(
    private readonly network: Network,
    private readonly payment: typeof costOfClear = costOfClear,
  ) {}

  /** The cost of one placement, if `follower` comes next. */
  costOf(board: Board, situation: Situation, shape: number, placement: Placement, follower: number): number {
    const lines = placeOn(this.after, board, shape, placement);
    this.see(situationAfter(situation, lines));
    return this.payment(situation, lines) + DISCOUNT * (this.network.costs[follower] as number);
  }

  /** The cost to expect from the best placement, which is chosen once the dealer has shown the piece that follows. Over
   * half the placements leave many more gaps than they must, and are passed over to save time.
   */
  expectedCost(board: Board, situation: Situation, shape: number, placements: readonly Placement[]): number {
    const { costs, choices, network } = this;
    costs.fill(TOP_OUT);
    choices.length = 0;
    const forms = FORMS[shape] as Form[];
    const flaws = placements.map(({ turn, x, y }) => flawsOf(board, forms[turn] as Form, x, y));
    const mostFlaws = Math.min(...flaws) + 1;
    for (const [index, placement] of placements.entries()) {
      const lines = placeOn(this.after, board, shape, placement);
      if (lines === 0 && (flaws[index] as number) > mostFlaws) continue;
      this.see(situationAfter(situation, lines));
      const paid = this.payment(situation, lines);
      for (let follower = 0; follower < costs.length; follower++) {
        const cost = paid + DISCOUNT * (network.costs[follower] as number);
        if (cost >= (costs[follower] as number)) continue;
        costs[follower] = cost;
        choices[follower] = placement;
      }
    }
    return (ODDS[shape] ?? []).reduce((sum, odds, follower) => sum + odds * (costs[follower] as number), 0);
  }

  private see(situation: Situation): void {
    this.features.read(this.after, situation);
    this.network.see(this.features, situation.speed);
  }
}
