import { type Falling, framesPerRow, type Game, PRESETS, SHAPES, speedLevel, totalsAfter } from '@longbar/engine';
import { Board, type Form } from '../moves/board';
import type { Hands } from '../moves/hands';
import { type Inputs, type Placement, Reach } from '../moves/reach';
import learned from './learned.json' with { type: 'json' };
import { DISCOUNT, FORMS, Lookahead, placeOn } from './lookahead';
import { Network, WEIGHT_SCALE } from './network';
import { costOfClear, FASTEST, LONGEST_WARNING, type Situation, situationAfter, speedOf } from './situation';

/** The abilities of the player who is being advised. */
export interface Player {
  /** The hands for the falling piece, and for the piece after it. */
  readonly hands: Hands;
  readonly laterHands: Hands;
  /** The frames that one shift takes on the way to a wall. */
  readonly framesPerShift: number;
}

export interface Option extends Placement {
  /** In points at level 0. */
  readonly cost: number;
  readonly next: Placement | undefined;
}

let weights: Float32Array | undefined;

/** The frames per row after a given number of further lines. */
export function gravityAfter(game: Game, lines: number): number {
  const totals = totalsAfter(game.setup, { ...game, lines: game.lines + lines }, 0, 0);
  return framesPerRow(game.setup, speedLevel(game.setup, totals));
}

function situationOf(game: Game, { framesPerShift }: Player): Situation {
  const speedAfter = (lines: number): number => speedOf(framesPerShift / gravityAfter(game, lines));
  if (speedAfter(0) === FASTEST) return { speed: FASTEST, warning: 0 };
  let warning = 1;
  while (warning <= LONGEST_WARNING && speedAfter(warning) !== FASTEST) warning++;
  // A smaller change of speed is taken into account one clear before it comes.
  return warning <= LONGEST_WARNING ? { speed: speedAfter(0), warning } : { speed: speedAfter(4), warning: 0 };
}

/**
 * Weighs the placements of a piece that has just spawned. The next piece is tried after each, and the network rates
 * the result for each third piece by the dealer's odds. The seed is never read.
 */
export class Advisor {
  private readonly lookahead: Lookahead;
  private readonly reach = new Reach(PRESETS.nes.height);
  private readonly laterReach = new Reach(PRESETS.nes.height);
  private readonly board = new Board(PRESETS.nes);
  private readonly after = new Board(PRESETS.nes);

  constructor() {
    weights ??= Float32Array.from(learned.flat(), (weight) => weight / WEIGHT_SCALE);
    this.lookahead = new Lookahead(new Network(weights));
  }

  /** The `count` placements that rate best with no lookahead, plus `also` even if out of reach. The best is first. */
  options(game: Game, { piece, fall }: Falling, player: Player, count: number, also?: Placement): Option[] {
    const { board, after, lookahead } = this;
    const [shape, next] = [SHAPES.indexOf(piece.shape), SHAPES.indexOf(game.next)];
    const situation = situationOf(game, player);
    const firstFall = Math.max(game.grace + 1, game.gravity - fall);
    board.read(game.field);
    const likeliest = this.reach
      .placements(board, FORMS[shape] as Form[], { firstFall, gravity: game.gravity }, player.hands)
      .map((placement) => ({ placement, cost: lookahead.costOf(board, situation, shape, placement, next) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, count)
      .map(({ placement }) => placement);
    const options = [...(also ? [also] : []), ...likeliest].map((placement) => {
      const lines = placeOn(after, board, shape, placement);
      const gravity = gravityAfter(game, lines);
      const later = this.laterReach.placements(
        after,
        FORMS[next] as Form[],
        { firstFall: gravity, gravity },
        player.laterHands,
      );
      const cost =
        costOfClear(situation, lines) +
        DISCOUNT * lookahead.expectedCost(after, situationAfter(situation, lines), next, later);
      return { turn: placement.turn, x: placement.x, y: placement.y, cost, next: lookahead.choices[0] };
    });
    return options.sort((a, b) => a.cost - b.cost);
  }

  /** The inputs that reach a placement from the latest call of `options`. */
  inputsFor(placement: Placement): Inputs {
    return this.reach.inputsFor(placement);
  }
}
