import { type Falling, type Game, linePoints, PRESETS, SHAPES } from '@longbar/engine';
import { Board, type Form } from '../moves/board';
import { type Player, playerOf } from '../moves/player';
import { type Inputs, isSamePlace, type Placement, Reach } from '../moves/reach';
import type { Style } from '../moves/style';
import learned from './learned.json' with { type: 'json' };
import { FORMS, Lookahead, meanAfter, placeOn } from './lookahead';
import { Network } from './network';
import { gravityAfter, situationOf } from './outlook';
import { OVER, type Situation, situationAfter } from './situation';

/** Points are those of level 0. */
export interface Option extends Placement {
  /** The points that the game is expected to score from here on, with this placement's. */
  readonly value: number;
  /** The value once the dealer has shown the third piece, in the order of `SHAPES`. */
  readonly outcomes: readonly number[];
  /** The part of the stake that the risk of a top-out takes from the value. */
  readonly atRisk: number;
  /** Where the next piece then goes, for most third pieces. */
  readonly next: Placement | undefined;
}

interface Terms {
  /** How many placements are tried with the next piece: those that rate best without it. */
  readonly count: number;
  /** A placement to try as well, even if it is out of reach. */
  readonly also?: Placement;
  /** The directions that may be held from before the spawn; by default any. */
  readonly ways?: readonly number[];
}

const EMPTY_BOARD = new Board(PRESETS.nes);
let network: Network | undefined;

/**
 * Weighs the placements of a piece that has just spawned, in one game. The next piece is tried after each, and the
 * network rates the result for each third piece by the dealer's odds. The seed is never read.
 */
export class Advisor {
  private readonly player: Player;
  private readonly lookahead: Lookahead;
  private readonly reach = new Reach(PRESETS.nes.height);
  private readonly laterReach = new Reach(PRESETS.nes.height);
  private readonly board = new Board(PRESETS.nes);
  private readonly after = new Board(PRESETS.nes);
  private known: { field: Game['field']; situation: Situation } | undefined;

  constructor(style: Style, game: Game) {
    this.player = playerOf(style, game);
    network ??= new Network(Int16Array.from(learned.flat()));
    this.lookahead = new Lookahead(network);
  }

  /** The best is first. */
  options(game: Game, { piece, fall }: Falling, { count, also, ways }: Terms): Option[] {
    const { board, lookahead } = this;
    const [shape, next] = [SHAPES.indexOf(piece.shape), SHAPES.indexOf(game.next)];
    const situation = this.situationIn(game);
    const firstFall = Math.max(game.grace + 1, game.gravity - fall);
    board.read(game.field);
    const likeliest = this.reach
      .placements(board, FORMS[shape] as Form[], { firstFall, gravity: game.gravity }, this.player.handsAt(game, ways))
      .map((placement) => ({ placement, value: lookahead.valueOf(board, situation, shape, placement, next) }))
      .sort((a, b) => b.value - a.value)
      .slice(0, count)
      .map(({ placement }) => placement);
    if (also && !likeliest.some((placement) => isSamePlace(placement, also))) likeliest.unshift(also);
    return likeliest.map((placement) => this.weigh(game, shape, placement)).sort((a, b) => b.value - a.value);
  }

  /** The inputs that reach a placement from the latest call of `options`. */
  inputsFor(placement: Placement): Inputs {
    return this.reach.inputsFor(placement);
  }

  /** Between two pieces: the direction to hold for the one that is about to spawn, before the one after it is shown. */
  wayToHold(game: Game): number {
    const { board, lookahead } = this;
    const shape = SHAPES.indexOf(game.next);
    const fall = { firstFall: game.gravity, gravity: game.gravity };
    board.read(game.field);
    const [left = 0, right = 0] = [-1, 1].map((way) => {
      const placements = this.laterReach.placements(
        board,
        FORMS[shape] as Form[],
        fall,
        this.player.handsAt(game, [way]),
      );
      const value = lookahead.expectedValue(board, this.situationIn(game), shape, placements);
      // Where either direction would do, the piece's likeliest side is held, which saves the taps.
      return (
        value +
        way *
          meanAfter(
            shape,
            SHAPES.map((_, follower) => (lookahead.choices[follower]?.x ?? 0) - board.width / 2),
          )
      );
    });
    return left > right ? -1 : 1;
  }

  /** What a fresh start would be worth at this point of the game. */
  valueOfEmptyField(game: Game): number {
    return this.lookahead.valueOfField(EMPTY_BOARD, this.situationIn(game));
  }

  situationIn(game: Game): Situation {
    const { field } = game;
    if (this.known?.field !== field) this.known = { field, situation: situationOf(game, this.player.rhythmAt()) };
    return this.known.situation;
  }

  private weigh(game: Game, shape: number, placement: Placement): Option {
    const { board, after, lookahead } = this;
    const { turn, x, y } = placement;
    const lines = placeOn(after, board, shape, placement);
    const [paid, situation] = [linePoints(lines), situationAfter(this.situationIn(game), lines)];
    if (situation.tempo.speed === OVER)
      return { turn, x, y, value: paid, outcomes: SHAPES.map(() => paid), atRisk: 0, next: undefined };
    const next = SHAPES.indexOf(game.next);
    const rhythm = this.player.rhythmAt(this.reach.chargeAfter(placement));
    const gravity = lines === 0 ? game.gravity : gravityAfter(game, lines);
    lookahead.expectedValue(
      after,
      situation,
      next,
      this.laterReach.tapped(after, FORMS[next] as Form[], gravity, rhythm),
    );
    const { choices, values, risks } = lookahead;
    const outcomes = SHAPES.map((_, follower) => paid + Math.max(0, values[follower] as number));
    const votes = choices.map((choice) => choices.filter((other) => other === choice).length);
    return {
      ...{ turn, x, y, outcomes },
      value: meanAfter(next, outcomes),
      atRisk: meanAfter(next, risks) * situation.stake,
      next: choices[votes.indexOf(Math.max(...votes))],
    };
  }
}
