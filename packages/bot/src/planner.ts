import { type Falling, type Game, type Piece, type Rules, type Shape, spawned } from '@longbar/engine';
import { appraiserFor, weightsFor } from './aims';
import type { Appraiser } from './appraiser';
import { Board } from './board';
import { type Form, type Forms, formsOf } from './forms';
import { type Pace, type Route, Router } from './routes';
import type { Skill } from './skills';

/** The placements after which a frame's thinking stops. The piece in hand is finished first. */
export const PLACEMENTS_A_FRAME = 80;
/** The cost of a field on which the next piece has nowhere to go. */
const TOPPED_OUT = 1e6;

export interface Choice extends Route {
  /** The route is for the piece that a hold would bring. */
  readonly swap: boolean;
}

interface Candidate extends Choice {
  readonly form: Form;
  /** The piece that comes after it. */
  readonly follower: Shape;
  /** The part of the cost that the follower cannot change. */
  readonly paid: number;
  cost: number;
}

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
  /** Placements tried so far. */
  private work = 0;
  private luck = 1;

  constructor(
    private readonly rules: Rules,
    private readonly skill: Skill,
  ) {
    this.forms = formsOf(rules);
    this.router = new Router(rules, skill.tucks);
    this.now = new Board(rules);
    this.afterOne = new Board(rules);
    this.afterTwo = new Board(rules);
  }

  begin(game: Game, falling: Falling, tapGap: number): void {
    const { reaction } = this.skill;
    const { gravity, grace } = game;
    const fresh = { reaction, tapGap, gravity, firstFall: gravity };
    const present = { reaction, tapGap, gravity, firstFall: Math.max(grace + 1, gravity - falling.fall) };
    this.now.read(game.field);
    this.candidates = [];
    this.best = undefined;
    this.search = this.searchFrom(game, falling, present, fresh);
  }

  /** Does one frame's share of the search. */
  think(): void {
    const limit = this.work + PLACEMENTS_A_FRAME;
    while (this.search && this.work < limit) if (this.search.next().done) this.search = undefined;
  }

  /** The best placement found so far or, in a slip, the one beside it. */
  choose(): Choice | undefined {
    const { best } = this;
    if (!best || best.swap || this.chance() >= this.skill.slips) return best;
    const shifts = best.shifts + (this.chance() < 0.5 ? -1 : 1);
    const beside = (other: Choice): boolean => !other.swap && other.turns === best.turns && other.shifts === shifts;
    return this.candidates.find(beside) ?? best;
  }

  private *searchFrom(game: Game, { piece, swapped }: Falling, present: Pace, fresh: Pace): Generator<void, void> {
    const { next, hold } = game;
    const weights = weightsFor(game, this.skill);
    const appraiser = appraiserFor(game, weights, fresh);
    const costOfHolding = (shape: Shape | null): number => (shape === 'I' ? weights.heldBar : 0);

    this.list(appraiser, piece, present, { swap: false, follower: next, paid: costOfHolding(hold) });
    if (this.rules.hold && !swapped && (hold ?? next) !== piece.shape) {
      // With nothing held, the piece after the next is unknown, but the one now in hand could come back.
      const terms = { swap: true, follower: hold ? next : piece.shape, paid: costOfHolding(hold && piece.shape) };
      this.list(appraiser, spawned(this.rules, hold ?? next), fresh, terms);
    }
    this.candidates.sort((a, b) => a.cost - b.cost);
    this.best = this.candidates[0];

    let lowest = Number.POSITIVE_INFINITY;
    for (const candidate of this.candidates.slice(0, this.skill.foresight)) {
      yield;
      const cost = candidate.paid + this.costWithFollower(appraiser, candidate, fresh);
      if (cost >= lowest) continue;
      lowest = cost;
      this.best = candidate;
    }
  }

  private list(
    appraiser: Appraiser,
    piece: Piece,
    pace: Pace,
    terms: Pick<Candidate, 'swap' | 'follower' | 'paid'>,
  ): void {
    const { swap, follower } = terms;
    const forms = this.forms[piece.shape];
    if (swap && !this.now.fits(forms[0] as Form, piece.x, piece.y)) return;
    this.router.forEach(this.now, forms, piece, pace, ({ turns, shifts, tuck, turn, x, y }) => {
      const form = forms[turn] as Form;
      const lines = this.afterOne.place(this.now, form, x, y);
      const paid = terms.paid + appraiser.costOfClear(lines) + this.skill.blur * this.chance();
      const cost = paid + appraiser.costOf(this.afterOne);
      this.candidates.push({ turns, shifts, tuck, turn, x, y, swap, form, follower, paid, cost });
      this.work += 1;
    });
  }

  private costWithFollower(appraiser: Appraiser, candidate: Candidate, pace: Pace): number {
    const { afterOne, afterTwo } = this;
    const forms = this.forms[candidate.follower];
    const piece = spawned(this.rules, candidate.follower);
    let lowest = TOPPED_OUT;
    afterOne.place(this.now, candidate.form, candidate.x, candidate.y);
    if (!afterOne.fits(forms[0] as Form, piece.x, piece.y)) return lowest;
    this.router.forEach(afterOne, forms, piece, pace, ({ turn, x, y }) => {
      const lines = afterTwo.place(afterOne, forms[turn] as Form, x, y);
      lowest = Math.min(lowest, appraiser.costOfClear(lines) + appraiser.costOf(afterTwo));
      this.work += 1;
    });
    return lowest;
  }

  /** From 0 to 1, in the same order in every game, so that the same game brings the same mistakes. */
  private chance(): number {
    this.luck = (Math.imul(this.luck, 1_664_525) + 1_013_904_223) | 0;
    return (this.luck >>> 0) / 2 ** 32;
  }
}
