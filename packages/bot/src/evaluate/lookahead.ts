import { dealOdds, linePoints, PRESETS, SHAPES } from '@longbar/engine';
import { Board, countBits, type Form, formsOf } from '../moves/board';
import type { Placement } from '../moves/reach';
import { Features } from './features';
import type { Context, Network } from './network';
import { isHopeless, OVER, type Situation, situationAfter } from './situation';

/** By the index of a shape in `SHAPES`. */
export const FORMS: readonly (readonly Form[])[] = SHAPES.map((shape) => formsOf(PRESETS.nes)[shape]);
export const ODDS: readonly (readonly number[])[] = SHAPES.map(dealOdds);

/** The mean of a figure for each shape, by the odds with which the dealer follows `shape`. */
export function meanAfter(shape: number, figures: ArrayLike<number>): number {
  return (ODDS[shape] ?? []).reduce((sum, odds, follower) => sum + odds * (figures[follower] as number), 0);
}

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

/** Puts one piece in each of its places, and asks the network about each piece that may follow. Points are of level 0. */
export class Lookahead {
  /** By the shape that follows: the best placement, its value, and the risk of a top-out that the value allows for. */
  readonly choices: (Placement | undefined)[] = [];
  readonly values = new Float64Array(SHAPES.length);
  readonly risks = new Float64Array(SHAPES.length);
  private readonly after = new Board(PRESETS.nes);
  private readonly features = new Features();
  private seen: { situation: Situation; context: Context } | undefined;

  constructor(private readonly network: Network) {}

  /** The mean value of a field, over the shapes that may come first. */
  valueOfField(board: Board, situation: Situation): number {
    this.see(board, situation);
    return SHAPES.reduce((sum, _, shape) => sum + this.valueSeen(situation, shape), 0) / SHAPES.length;
  }

  /** The value of one placement, if `follower` comes next. */
  valueOf(board: Board, situation: Situation, shape: number, placement: Placement, follower: number): number {
    const lines = placeOn(this.after, board, shape, placement);
    this.see(this.after, situationAfter(situation, lines));
    return linePoints(lines) + this.valueSeen(situation, follower);
  }

  /**
   * The value to expect from the best placement, which is chosen once the dealer has shown the piece that follows. Over
   * half the placements leave many more gaps than they must, and are passed over to save time.
   */
  expectedValue(board: Board, situation: Situation, shape: number, placements: readonly Placement[]): number {
    const { values, risks, choices, network } = this;
    values.fill(0);
    risks.fill(1);
    choices.length = 0;
    const forms = FORMS[shape] as Form[];
    const flaws = placements.map(({ turn, x, y }) => flawsOf(board, forms[turn] as Form, x, y));
    const mostFlaws = Math.min(...flaws) + 1;
    for (let index = 0; index < placements.length; index++) {
      const placement = placements[index] as Placement;
      const lines = placeOn(this.after, board, shape, placement);
      if (lines === 0 && (flaws[index] as number) > mostFlaws) continue;
      this.see(this.after, situationAfter(situation, lines));
      const paid = linePoints(lines);
      for (let follower = 0; follower < values.length; follower++) {
        const value = paid + this.valueSeen(situation, follower);
        if (choices[follower] && value <= (values[follower] as number)) continue;
        values[follower] = value;
        risks[follower] = network.risks[follower] as number;
        choices[follower] = placement;
      }
    }
    return meanAfter(shape, values);
  }

  private valueSeen({ stake }: Situation, follower: number): number {
    const { points, risks } = this.network;
    return (points[follower] as number) + (1 - (risks[follower] as number)) * stake;
  }

  private see(board: Board, situation: Situation): void {
    const { network, features } = this;
    if (situation.tempo.speed === OVER) {
      network.points.fill(0);
      network.risks.fill(0);
      return;
    }
    if (this.seen?.situation !== situation) this.seen = { situation, context: network.contextOf(situation) };
    features.read(board, situation.tempo);
    network.see(features, this.seen.context);
    if (!situation.change && isHopeless(situation.tempo)) network.risks.fill(0);
  }
}
