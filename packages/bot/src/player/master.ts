import { Button, type Buttons, type Falling, type Game } from '@longbar/engine';
import { Advisor } from '../evaluate/advisor';
import { unknownIn } from '../evaluate/known-rules';
import { buttonsOf } from '../moves/hands';
import { isWorthHolding } from '../moves/player';
import { styleFor, TAPS_WITH_DAS, type Taps } from '../moves/style';
import { type Bot, PlanningBot } from './quick-bot';
import { SKILLS } from './skills';
import { Whims } from './whims';

/** Bounds the work on a spawn's frame to about half a millisecond. */
const OPTIONS = 7;
/** Converts an error from `Whims` to points at level 0. */
const WHIM = 20;

function isKnown(game: Game): boolean {
  return !unknownIn(game.setup) && !game.doubled;
}

/** Strength 5. Under rules that the network was not trained on, strength 4 plays instead. */
export class MasterBot implements Bot {
  private readonly standIn: Bot;
  private readonly whims: Whims;
  private advisor: Advisor | undefined;
  private pieces = 0;
  /** The falling piece's buttons up to its last tap, or `null` if strength 4 plays that piece. */
  private plan: Buttons[] | null | undefined;

  /** With auto-shift, the direction that is held for the piece that is about to spawn. */
  private way: number | undefined;

  constructor(
    variant: number,
    private readonly taps: Taps,
  ) {
    const tapsPerSecond = taps === 'das' ? TAPS_WITH_DAS : taps;
    // A little more than the rate, since a second has a little more than 60 or 50 frames.
    this.standIn = new PlanningBot({ ...SKILLS[4], tapsPerSecond: tapsPerSecond * 1.002 }, variant);
    this.whims = new Whims(variant);
  }

  buttons(game: Game): Buttons {
    const { phase } = game;
    if (phase.kind !== 'falling' || game.setup.rules.hold) this.plan = undefined;
    else if (this.plan === undefined) this.plan = this.planFor(game, phase);
    if (phase.kind === 'entry' && this.taps === 'das' && isKnown(game) && isWorthHolding(game)) {
      this.way ??= this.advisorFor(game).wayToHold(game);
      return buttonsOf(this.way);
    }
    this.way = undefined;
    if (!this.plan) return this.standIn.buttons(game);
    return this.plan.shift() ?? (game.setup.rules.hardDrop ? Button.hardDrop : Button.down);
  }

  private advisorFor(game: Game): Advisor {
    this.advisor ??= new Advisor(styleFor(this.taps, game.setup.region), game);
    return this.advisor;
  }

  private planFor(game: Game, falling: Falling): Buttons[] | null {
    // A game that was saved and is carried on may be in the middle of a piece.
    const isFresh = falling.fall === 0 && falling.piece.y === 0;
    if (!isKnown(game) || !isFresh) return null;
    const advisor = this.advisorFor(game);
    const way = [-1, 1].find((each) => game.held & buttonsOf(each)) ?? 0;
    this.pieces += 1;
    const options = advisor
      .options(game, falling, { count: OPTIONS, ways: [way] })
      .map((option) => ({ ...option, value: option.value - WHIM * this.whims.error(this.pieces, 0) }))
      .sort((a, b) => b.value - a.value);
    const chosen = options[this.whims.openingRank(this.pieces) ?? 0] ?? options[0];
    const frames = chosen ? advisor.inputsFor(chosen).frames : [];
    return frames.slice(0, frames.findLastIndex(Boolean) + 1);
  }
}
