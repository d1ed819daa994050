import { type Piece, ROTATIONS, type Rules } from '@longbar/engine';
import type { Board, Form } from './board';

/** When a piece falls, in frames from now. */
export interface Fall {
  /** The frame, counting from 1, on which it first falls. */
  readonly firstFall: number;
  readonly gravity: number;
}

/** When a piece falls, and when the taps come. */
export interface Pace extends Fall {
  /** Frames that pass before the first tap. */
  readonly reaction: number;
  readonly tapGap: number;
}

/** Two rows on every frame, from the first. */
export const DOUBLE_SPEED = { firstFall: 0.5, gravity: 0.5 } as const;

/** The taps that bring a piece to a placement, and the placement. */
export interface Route {
  /** Presses of the clockwise button or, below zero, of the other. */
  turns: number;
  /** Taps to the right or, below zero, to the left. */
  shifts: number;
  /** One more tap, -1 or 1, once the piece has come to rest; 0 for none. */
  tuck: number;
  turn: number;
  x: number;
  y: number;
}

/** In a rotation system whose turns move the piece sideways, the bot turns first: by a wall it might not fit. */
export function turnsBeforeShifting({ rotation }: Rules): boolean {
  return ROTATIONS[rotation].orientations.T.some(({ offset }) => offset.x !== 0);
}

export function rowsFallen({ firstFall, gravity }: Fall, frames: number): number {
  return frames < firstFall ? 0 : 1 + Math.floor((frames - firstFall) / gravity);
}

/** Finds the placements that a piece can be tapped to before it lands. */
export class Router {
  private readonly route: Route = { turns: 0, shifts: 0, tuck: 0, turn: 0, x: 0, y: 0 };
  private readonly turnsFirst: boolean;
  private readonly turnsBothWays: boolean;
  /** Whether the piece of the latest route is still in the air when one more tap could come. */
  private hasTapToSpare = false;

  constructor(
    rules: Rules,
    private readonly tucks: boolean,
  ) {
    const { clockwise, counterClockwise } = ROTATIONS[rules.rotation];
    this.turnsFirst = turnsBeforeShifting(rules);
    this.turnsBothWays = clockwise !== counterClockwise;
  }

  /** Every call of `visit` gets the same object, so it must copy what it keeps. */
  forEach(board: Board, forms: readonly Form[], piece: Piece, pace: Pace, visit: (route: Route) => void): void {
    const { route } = this;
    for (let turns = 0; turns < forms.length; turns++) {
      route.turns = turns === 3 && this.turnsBothWays ? -1 : turns;
      for (route.shifts = 0; this.steer(board, forms, piece, pace); route.shifts--) this.land(board, forms, visit);
      for (route.shifts = 1; this.steer(board, forms, piece, pace); route.shifts++) this.land(board, forms, visit);
    }
  }

  /** Plays the route's taps as the engine would, and tells whether each of them takes effect. */
  private steer(board: Board, forms: readonly Form[], piece: Piece, pace: Pace): boolean {
    const { route } = this;
    let { turns, shifts } = route;
    let { turn, x, y } = piece;
    let form = forms[turn] as Form;
    let fallen = 0;
    for (let frames = pace.reaction; ; frames += pace.tapGap) {
      const due = rowsFallen(pace, frames);
      for (; fallen < due && board.fits(form, x, y + 1); fallen++) y += 1;
      // At double speed a piece may land on the frame on which it comes to rest, which leaves none for a tuck.
      this.hasTapToSpare = fallen === due && pace.gravity >= 1;
      if (turns === 0 && shifts === 0) break;
      if (fallen < due) return false;
      if (shifts !== 0 && !(this.turnsFirst && turns !== 0)) {
        x += Math.sign(shifts);
        shifts -= Math.sign(shifts);
        if (!board.fits(form, x, y)) return false;
      }
      // A turn that would lift the piece through the ceiling works once the piece has fallen a row.
      if (turns !== 0 && y + form.offset.y >= 0) {
        turn = (turn + Math.sign(turns) + forms.length) % forms.length;
        turns -= Math.sign(turns);
        x += form.offset.x;
        y += form.offset.y;
        form = forms[turn] as Form;
        if (!board.fits(form, x, y)) return false;
      }
    }
    route.turn = turn;
    route.x = x;
    route.y = y;
    return board.fits(form, x, y);
  }

  private land(board: Board, forms: readonly Form[], visit: (route: Route) => void): void {
    const { route } = this;
    const { x } = route;
    const form = forms[route.turn] as Form;
    const y = board.restingRow(form, x, route.y);
    route.tuck = 0;
    route.y = y;
    visit(route);
    if (!this.tucks || !this.hasTapToSpare) return;
    for (let side = -1; side <= 1; side += 2) {
      if (!board.fits(form, x + side, y) || board.fits(form, x + side, y - 1)) continue;
      route.tuck = side;
      route.x = x + side;
      route.y = board.restingRow(form, x + side, y);
      visit(route);
    }
  }
}
