import { fits, type Piece } from '@longbar/engine';
import { Advisor, type Option } from '../evaluate/advisor';
import { payFactor } from '../evaluate/outlook';
import { isSamePlace } from '../moves/reach';
import type { Style } from '../moves/style';
import { calibrated, type Grade, gradeOf, healthOf, isSound } from './grades';
import type { Landing } from './landings';
import { type Cause, causeOf, type Reason, reasonFor } from './reasons';

/** How many placements are tried with the next piece. One that ranks lower without it is hardly ever the best. */
const OPTIONS = 10;
const SHOWN = 3;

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
  /** Up to three placements, the best first. The one that was made may be among them. */
  best: Appraisal[];
  /** The value of the best placement, less that of this one. 0 if that is within the coach's own error. */
  points: number;
  /** That difference in the points of level 0, by which all levels are graded alike. */
  loss: number;
  grade: Grade;
  /** The final score that the coach expects after this placement. */
  prospects: number;
  /** The health of the stack that the piece left, from 0 to 1. */
  health: number;
  /** The better placement, if this one is not the best. */
  better: { piece: Piece; reason: Reason; cause: Cause | null } | null;
}

/** Grades the placements of one player in one game. */
export class Coach {
  private advisor: Advisor | undefined;

  constructor(private readonly style: Style) {}

  judge(landing: Landing): Judgement {
    const { game, piece } = landing;
    this.advisor ??= new Advisor(this.style, game);
    const { advisor } = this;
    const isLegal = fits(game.setup.rules, game.field, piece);
    const options = advisor.options(game, game.phase, { count: OPTIONS, also: isLegal ? piece : undefined });
    const chosen = options.find((option) => isSamePlace(option, piece));
    const factor = payFactor(game);
    const situation = advisor.situationIn(game);
    const uncertain = situation.change ? Math.max(0, options[0]?.atRisk ?? 0) : 0;
    const appraise = ({ turn, x, y, value, next }: Option): Appraisal => ({
      piece: { shape: piece.shape, turn, x, y },
      value: Math.round(factor * calibrated(value, options[0]?.value ?? 0, uncertain)),
      next: next ? { shape: game.next, ...next } : null,
    });
    const made = chosen ? appraise(chosen) : { piece, value: 0, next: null };
    const all = options.map(appraise);
    const [best = made] = all;
    const lossOf = ({ value }: Appraisal): number => Math.ceil((best.value - value) / factor);
    const loss = lossOf(made);
    const sound = all.filter((each) => each.value > made.value && isSound(gradeOf(lossOf(each))));
    const forRisk =
      (chosen?.atRisk ?? 0) - (options[0]?.atRisk ?? 0) > ((options[0]?.value ?? 0) - (chosen?.value ?? 0)) / 2;
    return {
      made,
      best: all.slice(0, SHOWN),
      points: isSound(gradeOf(loss)) ? 0 : best.value - made.value,
      loss,
      grade: gradeOf(loss),
      prospects: game.score + made.value,
      health: healthOf(made.value / factor, advisor.valueOfEmptyField(game)),
      better:
        loss > 0
          ? {
              piece: best.piece,
              reason: reasonFor(game, { made, best, forRisk, situation }),
              cause: causeOf(
                landing,
                sound.map((each) => each.piece),
              ),
            }
          : null,
    };
  }
}
