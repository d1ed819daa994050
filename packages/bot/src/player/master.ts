import { Button, type Buttons, type Falling, type Game, legalTapGap } from '@longbar/engine';
import { Advisor, type Player } from '../evaluate/advisor';
import { unknownIn } from '../evaluate/known-rules';
import { tapping } from '../moves/hands';
import { type Bot, createQuickBot } from './quick-bot';
import { Whims } from './whims';

/** In frames: 15 taps a second on NTSC. */
const TAP_GAP = 4;
/** Bounds the work on a spawn's frame to about half a millisecond. */
const OPTIONS = 7;
/** Converts an error from `Whims` to points at level 0. */
const WHIM = 20;

/** Strength 5. Under rules that the network was not trained on, strength 4 plays instead. */
export class MasterBot implements Bot {
  private readonly advisor = new Advisor();
  private readonly standIn: Bot;
  private readonly whims: Whims;
  private player: Player | undefined;
  private pieces = 0;
  /** The falling piece's buttons up to its last tap, or `null` if strength 4 plays that piece. */
  private plan: Buttons[] | null | undefined;

  constructor(variant: number) {
    this.standIn = createQuickBot(4, variant);
    this.whims = new Whims(variant);
  }

  buttons(game: Game): Buttons {
    const { phase } = game;
    if (phase.kind !== 'falling' || game.setup.rules.hold) this.plan = undefined;
    else if (this.plan === undefined) this.plan = this.planFor(game, phase);
    if (!this.plan) return this.standIn.buttons(game);
    return this.plan.shift() ?? (game.setup.rules.hardDrop ? Button.hardDrop : Button.down);
  }

  private planFor(game: Game, falling: Falling): Buttons[] | null {
    // A game that was saved and is carried on may be in the middle of a piece.
    const isFresh = falling.fall === 0 && falling.piece.y === 0;
    if (unknownIn(game.setup) || game.doubled || !isFresh) return null;
    const gap = game.setup.rules.dasOnly ? legalTapGap(game.timing) : TAP_GAP;
    this.player ??= { hands: tapping(gap), laterHands: tapping(gap), framesPerShift: gap };
    this.pieces += 1;
    const options = this.advisor
      .options(game, falling, this.player, OPTIONS)
      .map((option) => ({ ...option, cost: option.cost + WHIM * this.whims.error(this.pieces, 0) }))
      .sort((a, b) => a.cost - b.cost);
    const chosen = options[this.whims.openingRank(this.pieces) ?? 0] ?? options[0];
    const frames = chosen ? this.advisor.inputsFor(chosen).frames : [];
    return frames.slice(0, frames.findLastIndex(Boolean) + 1);
  }
}
