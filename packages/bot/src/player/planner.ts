import { type Falling, type Game, type Piece, type Rules, type Shape, spawned } from '@longbar/engine';
import { Evaluator } from '../evaluate/evaluator';
import { Board, type Form, type Forms, formsOf } from '../moves/board';
import { DOUBLE_SPEED, type Pace, type Route, Router } from '../moves/routes';
import type { Skill } from './skills';
import { Whims } from './whims';

/** A frame's search stops after this many placements, once it has finished the candidate that it is on. */
export const PLACEMENTS_A_FRAME = 80;
/** The cost of a field on which the next piece has nowhere to go. */
const TOPPED_OUT = 1e6;

export interface Choice extends Route {
  /** The route is for the piece that a hold would bring. */
  readonly swap: boolean;
}

interface Candidate extends Choice {
  readonly form: Form;
  /** The piece that is placed after this candidate. */
  readonly follower: Shape;
  /** The part of the cost that the follower cannot change. */
  readonly baseCost: number;
  cost: number;
}

/** Whether to press hold, the piece to place after this one, and what is held then. */
type HoldOption = Pick<Candidate, 'swap' | 'follower'> & { hold: Shape | null };

/** Chooses a placement for each piece, a little at a time, from the field and the pieces that a player can see. */
export class Planner {
  private readonly forms: Forms;
  private readonly router: Router;
  private readonly now: Board;
  private readonly afterOne: Board;
  private readonly afterTwo: Board;
  private candidates: Candidate[] = [];
  private best: Candidate | undefined;
  private search: Generator<void, void> | undefined;
  private placementsTried = 0;
  private readonly whims: Whims;
  private pieces = 0;

  constructor(
    private readonly rules: Rules,
    private readonly skill: Skill,
    variant: number,
  ) {
    this.whims = new Whims(variant);
    this.forms = formsOf(rules);
    this.router = new Router(rules, skill.tucks);
    this.now = new Board(rules);
    this.afterOne = new Board(rules);
    this.afterTwo = new Board(rules);
  }

  begin(game: Game, falling: Falling, tapGap: number): void {
    const { reaction } = this.skill;
    const { gravity, grace, doubled } = game;
    const spawnPace = { reaction, tapGap, gravity, firstFall: gravity, ...(doubled && DOUBLE_SPEED) };
    const pace = doubled ? spawnPace : { ...spawnPace, firstFall: Math.max(grace + 1, gravity - falling.fall) };
    this.now.read(game.field);
    this.pieces += 1;
    this.candidates = [];
    this.best = undefined;
    this.search = this.searchFrom(game, falling, pace, spawnPace);
  }

  /** Does one frame's share of the search. */
  think(): void {
    const limit = this.placementsTried + PLACEMENTS_A_FRAME;
    while (this.search && this.placementsTried < limit) if (this.search.next().done) this.search = undefined;
  }

  /** The placement that the opening prescribes, or else the best so far. A misdrop moves it by one column. */
  choose(): Choice | undefined {
    const { best } = this;
    const rank = this.whims.openingRank(this.pieces);
    if (rank !== undefined) return this.candidates[rank] ?? best;
    if (!best || best.swap || this.whims.random() >= this.skill.misdrops) return best;
    const shifts = best.shifts + (this.whims.random() < 0.5 ? -1 : 1);
    const beside = (other: Choice): boolean => !other.swap && other.turns === best.turns && other.shifts === shifts;
    return this.candidates.find(beside) ?? best;
  }

  private *searchFrom(game: Game, { piece, swapped }: Falling, pace: Pace, spawnPace: Pace): Generator<void, void> {
    const { next, hold } = game;
    const evaluator = new Evaluator(game, spawnPace, this.skill.wellWeights);
    this.addCandidates(evaluator, piece, pace, { swap: false, follower: next, hold });
    if (this.rules.hold && !swapped && (hold ?? next) !== piece.shape) {
      // With nothing held, the piece after the next is unknown, but another hold would bring the falling one back.
      const option = { swap: true, follower: hold ? next : piece.shape, hold: hold && piece.shape };
      this.addCandidates(evaluator, spawned(this.rules, hold ?? next), spawnPace, option);
    }
    this.candidates.sort((a, b) => a.cost - b.cost);
    this.best = this.candidates[0];

    let lowest = Number.POSITIVE_INFINITY;
    for (const candidate of this.candidates.slice(0, this.skill.beamWidth)) {
      yield;
      const cost = candidate.baseCost + this.costWithFollower(evaluator, candidate, spawnPace);
      if (cost >= lowest) continue;
      lowest = cost;
      this.best = candidate;
    }
  }

  private addCandidates(evaluator: Evaluator, piece: Piece, pace: Pace, { swap, follower, hold }: HoldOption): void {
    const forms = this.forms[piece.shape];
    if (swap && !this.now.fits(forms[0] as Form, piece.x, piece.y)) return;
    this.router.forEach(this.now, forms, piece, pace, ({ turns, shifts, tuck, turn, x, y }) => {
      const form = forms[turn] as Form;
      const lines = this.afterOne.place(this.now, form, x, y);
      const baseCost =
        evaluator.costOfHolding(hold) + evaluator.costOfClear(lines) + this.whims.error(this.pieces, this.skill.noise);
      const cost = baseCost + evaluator.costOf(this.afterOne);
      this.candidates.push({ turns, shifts, tuck, turn, x, y, swap, form, follower, baseCost, cost });
      this.placementsTried += 1;
    });
  }

  private costWithFollower(evaluator: Evaluator, candidate: Candidate, pace: Pace): number {
    const { afterOne, afterTwo } = this;
    const forms = this.forms[candidate.follower];
    const piece = spawned(this.rules, candidate.follower);
    let lowest = TOPPED_OUT;
    afterOne.place(this.now, candidate.form, candidate.x, candidate.y);
    if (!afterOne.fits(forms[0] as Form, piece.x, piece.y)) return lowest;
    this.router.forEach(afterOne, forms, piece, pace, ({ turn, x, y }) => {
      const lines = afterTwo.place(afterOne, forms[turn] as Form, x, y);
      lowest = Math.min(lowest, evaluator.costOfClear(lines) + evaluator.costOf(afterTwo));
      this.placementsTried += 1;
    });
    return lowest;
  }
}
