import type { Buttons } from '@longbar/engine';
import type { Board, Form } from './board';
import { buttonsOf, type Hands, type Move, NOWHERE, type Rhythm } from './hands';
import { type Fall, rowsFallen } from './routes';

/** Where a piece lands. */
export interface Placement {
  readonly turn: number;
  readonly x: number;
  readonly y: number;
}

/** The buttons that are held at the spawn, and those of each frame until the piece lands. */
export interface Inputs {
  held: Buttons;
  frames: Buttons[];
}

/** Where a piece is as a frame begins, and the hands' state. `column` has one bit set. */
interface Spot {
  readonly state: number;
  readonly turn: number;
  readonly column: number;
}

interface Search {
  readonly hands: Hands;
  readonly fall: Fall;
  readonly turns: number;
}

const TURNS = 4;

export function isSamePlace(a: Placement, b: Placement): boolean {
  return a.turn === b.turn && a.x === b.x && a.y === b.y;
}

function shifted(columns: number, way: number): number {
  return way < 0 ? columns >> 1 : columns << way;
}

/** The columns, and the free ones beside them. */
function spread(columns: number, free: number): number {
  return columns | (((columns << 1) | (columns >> 1)) & free);
}

function addTo(masks: Int32Array, index: number, columns: number): void {
  masks[index] = (masks[index] as number) | columns;
}

/**
 * Finds every placement that a pair of hands can reach, with tucks and spins, by the NES rotation. NES turns do not
 * move a piece, the row follows from the frame, and all the columns in which the piece may be are one bit mask.
 */
export class Reach {
  /** By row and turn: the columns in which the piece fits. */
  private readonly free: Int32Array;
  /** By row and turn: the columns in which it can land. */
  private readonly landed: Int32Array;
  /** By frame, state of the hands and turn: the columns in which it may be as that frame begins. */
  private places = new Int32Array(0);
  private search: Search | undefined;

  constructor(private readonly height: number) {
    this.free = new Int32Array((height + 1) * TURNS);
    this.landed = new Int32Array(height * TURNS);
  }

  placements(board: Board, forms: readonly Form[], fall: Fall, hands: Hands): Placement[] {
    const turns = forms.length;
    const size = hands.moves.length * TURNS;
    const frames = Math.ceil(fall.firstFall + this.height * fall.gravity) + 1;
    this.search = { hands, fall, turns };
    if (this.places.length < frames * size) this.places = new Int32Array(frames * size);
    else this.places.fill(0, 0, frames * size);
    this.landed.fill(0);
    this.findFree(board, forms);
    for (const state of hands.starts) this.places[state * TURNS] = 1 << (board.width >> 1);
    for (let frame = 0, row = 0, isFalling = true; isFalling; frame++) {
      const lastRow = rowsFallen(fall, frame + 1);
      this.steer(hands, turns, frame * size, row);
      for (; row < lastRow && isFalling; row++) isFalling = this.drop((frame + 1) * size, size, row);
    }
    return this.listLanded();
  }

  /**
   * What `placements` finds for hands that only tap, several times as fast, but with no inputs to be had. Hands that
   * may press now can do all that waiting hands can, so only the places that a press newly reaches have to wait.
   */
  tapped(board: Board, forms: readonly Form[], gravity: number, { reaction, tapGap }: Rhythm): Placement[] {
    const { free } = this;
    const last = forms.length - 1;
    // The first `TURNS` places are those of hands that may press. The rest wait, by the frame of their press.
    const size = (1 + tapGap) * TURNS;
    if (this.places.length < size) this.places = new Int32Array(size);
    const places = this.places.fill(0, 0, size);
    this.search = undefined;
    this.landed.fill(0);
    this.findFree(board, forms);
    places[0] = 1 << (board.width >> 1);
    for (let frame = 0, row = 0; ; frame++) {
      if (frame >= reaction) {
        const waiting = (1 + (frame % tapGap)) * TURNS;
        const at = row * TURNS;
        const a: number = (places[0] as number) | (places[waiting] as number);
        const b = (places[1] as number) | (places[waiting + 1] as number);
        const c = (places[2] as number) | (places[waiting + 2] as number);
        const d = (places[3] as number) | (places[waiting + 3] as number);
        const freeA = free[at] as number;
        const freeB = last > 0 ? (free[at + 1] as number) : 0;
        const freeC = last > 1 ? (free[at + 2] as number) : 0;
        const freeD = last > 1 ? (free[at + 3] as number) : 0;
        const even = spread(a, freeA) | spread(c, freeC);
        const odd = spread(b, freeB) | spread(d, freeD);
        places[0] = a;
        places[1] = b;
        places[2] = c;
        places[3] = d;
        places[waiting] = (spread(a, freeA) | odd) & freeA & ~a;
        places[waiting + 1] = (spread(b, freeB) | even) & freeB & ~b;
        places[waiting + 2] = (spread(c, freeC) | odd) & freeC & ~c;
        places[waiting + 3] = (spread(d, freeD) | even) & freeD & ~d;
      }
      if ((frame + 1) % gravity === 0 && !this.drop(0, size, row++)) return this.listLanded();
    }
  }

  /** The inputs for a placement that `placements` found last: for the highest charge, and with early presses. */
  inputsFor(placement: Placement): Inputs {
    const { hands } = this.search as Search;
    let { frame, spot } = this.endOf(placement) as { frame: number; spot: Spot };
    const frames: Buttons[] = [];
    for (; frame >= 0; frame--) {
      const before = this.spotBefore(frame, spot) as Spot & { buttons: Buttons };
      frames.push(before.buttons);
      spot = before;
    }
    return { held: buttonsOf(hands.grips[spot.state]?.way ?? 0), frames: frames.reverse() };
  }

  /** The highest charge with which a piece can land there, or `undefined` unless `placements` found that place last. */
  chargeAfter(placement: Placement): number | undefined {
    const end = this.endOf(placement);
    return end && this.search?.hands.grips[end.spot.state]?.charge;
  }

  /** The frame on which the piece lands, and the best state for the hands to be in after it. */
  private endOf({ turn, x, y }: Placement): { frame: number; spot: Spot } | undefined {
    const { hands, fall } = this.search as Search;
    if (!((this.landed[y * TURNS + turn] as number) & (1 << x))) return undefined;
    let frame = 0;
    while (rowsFallen(fall, frame + 1) <= y) frame++;
    const spots = hands.endings.map((state) => ({ state, turn, column: 1 << x }));
    return { frame, spot: spots.find((spot) => this.spotBefore(frame, spot)) as Spot };
  }

  /** The spot from which the easiest move on this frame leads to `after`. */
  private spotBefore(frame: number, after: Spot): (Spot & { buttons: Buttons }) | undefined {
    const { hands, fall, turns } = this.search as Search;
    const row = rowsFallen(fall, frame) * TURNS;
    for (const { from, move } of hands.arrivals[after.state] ?? []) {
      const turn = (after.turn - move.turn + turns) % turns;
      const here = this.places[(frame * hands.moves.length + from) * TURNS + turn] as number;
      const free = this.free[row + turn] as number;
      const isFree = move.next === after.state && (move.shift === 0 || after.column & free);
      const isBlocked = move.blocked === after.state && !(shifted(after.column, move.shift) & free);
      const column = here & (isFree ? shifted(after.column, -move.shift) : isBlocked ? after.column : 0);
      if (column) return { state: from, turn, column, buttons: move.buttons };
    }
    return undefined;
  }

  private findFree({ rows, top, height, width }: Board, forms: readonly Form[]): void {
    for (let turn = 0; turn < forms.length; turn++) {
      const { masks, left, top: above, width: wide } = forms[turn] as Form;
      const inside = (1 << (width - wide + 1)) - 1;
      for (let y = 0; y <= height; y++) {
        let taken = y + above + masks.length > height ? inside : 0;
        for (let i = Math.max(0, top - y - above); i < masks.length && taken !== inside; i++) {
          let row = rows[y + above + i] as number;
          for (let mask = masks[i] as number; mask !== 0; mask >>= 1, row >>= 1) if (mask & 1) taken |= row & inside;
        }
        this.free[y * TURNS + turn] = (inside & ~taken) << -left;
      }
    }
  }

  /** One frame's shift and then its turn, from the places at `from` to those of the next frame. */
  private steer({ moves, rested }: Hands, turns: number, from: number, row: number): void {
    const { places, free } = this;
    const to = from + moves.length * TURNS;
    for (let state = 0; state < moves.length; state++) {
      const options = moves[state] as Move[];
      for (let turn = 0; turn < turns; turn++) {
        let here = places[from + state * TURNS + turn] as number;
        if (here !== 0 && rested[state] !== state)
          here &= ~(places[from + (rested[state] as number) * TURNS + turn] as number);
        if (here === 0) continue;
        const fits = free[row * TURNS + turn] as number;
        for (let i = 0; i < options.length; i++) {
          const { shift, turn: way, next, blocked } = options[i] as Move;
          const turned = (turn + way) & (turns - 1);
          const turnable = way === 0 ? -1 : (free[row * TURNS + turned] as number);
          const moved = shift === 0 ? here : shifted(here, shift) & fits;
          addTo(places, to + next * TURNS + turned, moved & turnable);
          if (blocked !== NOWHERE)
            addTo(places, to + blocked * TURNS + turned, here & ~shifted(moved, -shift) & turnable);
        }
      }
    }
  }

  /** Lets the piece fall out of a row, and tells whether it may still be falling. */
  private drop(at: number, size: number, row: number): boolean {
    const { places, free, landed } = this;
    let falling = 0;
    for (let i = 0; i < size; i++) {
      const here = places[at + i] as number;
      if (here === 0) continue;
      const index = row * TURNS + (i % TURNS);
      const below = free[index + TURNS] as number;
      falling |= here & below;
      if ((here & ~below) === 0) continue;
      // A piece that spawned in the stack and has not got out of it tops out.
      addTo(landed, index, here & ~below & (free[index] as number));
      places[at + i] = here & below;
    }
    return falling !== 0;
  }

  private listLanded(): Placement[] {
    const placements: Placement[] = [];
    for (let index = 0; index < this.landed.length; index++) {
      for (let columns = this.landed[index] as number; columns !== 0; columns &= columns - 1)
        placements.push({ turn: index % TURNS, x: 31 - Math.clz32(columns & -columns), y: Math.floor(index / TURNS) });
    }
    return placements;
  }
}
