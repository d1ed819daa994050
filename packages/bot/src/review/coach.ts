import { fits, type Game, type Piece } from '@longbar/engine';
import { Advisor, gravityAfter, type Player } from '../evaluate/advisor';
import { LINE_WORTH, TOP_OUT } from '../evaluate/situation';
import type { Style } from '../moves/style';
import { type Grade, gradeOf, healthAt, isSound, lossOf, payFactor } from './grades';
import type { Landing } from './landings';
import { buriedBy, type Cause, causeOf, type Reason, reasonFor } from './reasons';
import { SecondOpinion } from './second-opinion';
import { playerWith } from './style';

/** How many placements are tried with the next piece. One that ranks lower without it is hardly ever the best. */
const OPTIONS = 12;

/** A placement, and what the coach expects of it. */
export interface Appraisal {
  readonly piece: Piece;
  /** The points that the game is expected to score from here on, with those of this placement. */
  readonly value: number;
  /** Where the next piece then goes, on the field after any clear. `null` if it has nowhere to go. */
  readonly next: Piece | null;
}

export interface Judgement {
  made: Appraisal;
  /** Up to three placements in reach, the best first. The one that was made may be among them. */
  best: Appraisal[];
  /** How much the placement counts in the accuracy, from 0 for a piece with no real choice to 1. */
  weight: number;
  /** 0 for the best placement in reach. */
  loss: number;
  grade: Grade;
  /** What the loss comes to in the game's points. */
  points: number;
  /** The score so far, less the cost of the lines used and of the stack. For comparing two games at the same piece. */
  prospects: number;
  /** The health of the stack that the piece left, from 0 to 1. */
  health: number;
  /** The better placement, if this one is not the best. */
  better: { piece: Piece; reason: Reason; cause: Cause | null } | null;
}

/** Grades the placements of one player. */
export class Coach {
  private readonly advisor = new Advisor();
  private readonly secondOpinion = new SecondOpinion();
  private readonly playerAt: (game: Game) => Player;

  constructor(style: Style) {
    this.playerAt = playerWith(style);
  }

  judge(landing: Landing): Judgement {
    const { game, piece } = landing;
    const player = this.playerAt(game);
    const isLegal = fits(game.setup.rules, game.field, piece);
    const options = this.advisor.options(game, game.phase, player, OPTIONS, isLegal ? piece : undefined);
    const made =
      options.find(({ turn, x, y }) => turn === piece.turn && x === piece.x && y === piece.y)?.cost ?? TOP_OUT;
    const least = Math.min(made, options[0]?.cost ?? made);
    const good = options
      .filter(({ cost }) => cost < made && isSound(gradeOf(lossOf({ least, cost }))))
      .map(({ turn, x, y }): Piece => ({ shape: piece.shape, turn, x, y }));
    const [best] = good;
    const holes = best && buriedBy(game, piece) - Math.max(0, buriedBy(game, best));
    const costOf = (place: Piece): number => this.secondOpinion.costOf(game, place, player);
    const confirmed = best && isLegal ? costOf(piece) - costOf(best) : 0;
    const loss = lossOf({ least, cost: made, holes, confirmed, atTopSpeed: gravityAfter(game, 4) === 1 });
    const factor = payFactor(game);
    const appraise = (place: Omit<Piece, 'shape'>): Appraisal => {
      const { turn, x, y } = place;
      const option = options.find((each) => each.turn === turn && each.x === x && each.y === y);
      return {
        piece: { shape: piece.shape, turn, x, y },
        value: Math.round((TOP_OUT - (option?.cost ?? TOP_OUT)) * factor),
        next: option?.next ? { shape: game.next, ...option.next } : null,
      };
    };
    const distinct = options.filter(
      (a, at) => options.findIndex((b) => a.turn === b.turn && a.x === b.x && a.y === b.y) === at,
    );
    return {
      made: appraise(piece),
      best: distinct.slice(0, 3).map(appraise),
      weight: 1,
      loss,
      grade: gradeOf(loss),
      points: Math.round((made - least) * factor),
      prospects: Math.round(game.score - (made + LINE_WORTH.stacking * game.lines) * factor),
      health: healthAt(made),
      better:
        best && loss > 0
          ? {
              piece: best,
              reason: reasonFor(landing, best, player.framesPerShift / game.gravity),
              cause: causeOf(landing, good),
            }
          : null,
    };
  }
}
