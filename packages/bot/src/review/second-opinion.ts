import { type Game, type Piece, PRESETS, SHAPES } from '@longbar/engine';
import { gravityAfter, type Player } from '../evaluate/advisor';
import { Evaluator } from '../evaluate/evaluator';
import { FORMS, placeOn } from '../evaluate/lookahead';
import { SCORING } from '../evaluate/weights';
import { Board, type Form } from '../moves/board';
import { Reach } from '../moves/reach';

/** In the units of `Weights`: the cost of a field on which the next piece has nowhere to go. */
const TOPPED_OUT = 10_000;

/** Weighs placements by the tuned weights, which err elsewhere than the network, so a fault that both see is real. */
export class SecondOpinion {
  private readonly reach = new Reach(PRESETS.nes.height);
  private readonly now = new Board(PRESETS.nes);
  private readonly afterOne = new Board(PRESETS.nes);
  private readonly afterTwo = new Board(PRESETS.nes);

  /** The cost, in the units of `Weights`, of this placement followed by the next piece's best. */
  costOf(game: Game, piece: Piece, player: Player): number {
    const { now, afterOne, afterTwo } = this;
    const evaluator = new Evaluator(game, { reaction: 0, tapGap: player.framesPerShift }, SCORING);
    now.read(game.field);
    const lines = placeOn(afterOne, now, SHAPES.indexOf(piece.shape), piece);
    const [next, gravity] = [SHAPES.indexOf(game.next), gravityAfter(game, lines)];
    const costs = this.reach
      .placements(afterOne, FORMS[next] as Form[], { firstFall: gravity, gravity }, player.laterHands)
      .map((later) => evaluator.costOfClear(placeOn(afterTwo, afterOne, next, later)) + evaluator.costOf(afterTwo));
    return evaluator.costOfClear(lines) + Math.min(TOPPED_OUT, ...costs);
  }
}
