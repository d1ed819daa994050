import type { Buttons } from '@longbar/engine';
import type { Board, Form } from './board';
import { type Hands, type Move, NOWHERE } from './hands';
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

const TURNS = 4;

function shifted(columns: number, way: number): number {
  return way < 0 ? columns >> 1 : columns << way;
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
  private search: { hands: Hands; fall: Fall; turns: number } | undefined;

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
    for (let state = 0; state < hands.starts.length; state++) this.places[state * TURNS] = 1 << (board.width >> 1);
    for (let frame = 0, row = 0, isFalling = true; isFalling; frame++) {
      const lastRow = rowsFallen(fall, frame + 1);
      this.steer(hands, turns, frame * size, row);
      for (; row < lastRow && isFalling; row++) isFalling = this.drop((frame + 1) * size, size, row);
    }
    return this.listLanded();
  }

  /** The inputs for a placement that the latest search found, with each press as early as possible. */
  inputsFor(placement: Placement): Inputs {
    const { hands, fall, turns } = this.search as NonNullable<Reach['search']>;
    const size = hands.moves.length * TURNS;
    let frame = 0;
    while (rowsFallen(fall, frame + 1) <= placement.y) frame++;
    // Traces back from the landing. `NOWHERE` stands for any state of the hands, since the piece may land in any.
    let after = { state: NOWHERE, turn: placement.turn, column: 1 << placement.x };
    const frames: Buttons[] = [];
    for (; frame >= 0; frame--) {
      const row = rowsFallen(fall, frame) * TURNS;
      const wanted = after;
      const ways = hands.moves.flatMap((moves, state) =>
        moves.flatMap((move) => {
          const turn = (wanted.turn - move.turn + turns) % turns;
          const [here, free] = [this.places[frame * size + state * TURNS + turn] ?? 0, this.free[row + turn] ?? 0];
          const leadsTo = (next: number): boolean =>
            next !== NOWHERE && (wanted.state === NOWHERE || next === wanted.state);
          const isFree = (move.shift === 0 || wanted.column & free) && leadsTo(move.next);
          const isBlocked = leadsTo(move.blocked) && !(shifted(wanted.column, move.shift) & free);
          const from =
            here & (isFree ? shifted(wanted.column, -move.shift) : 0) || here & (isBlocked ? wanted.column : 0);
          return from ? { move, state, turn, column: from } : [];
        }),
      );
      const effort = ({ shift, turn }: Move): number => Math.abs(shift) + Math.abs(turn);
      const easiest = ways.reduce((best, way) => (effort(way.move) < effort(best.move) ? way : best));
      frames.unshift(easiest.move.buttons);
      after = easiest;
    }
    return { held: hands.starts[after.state] ?? 0, frames };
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
  private steer({ moves }: Hands, turns: number, from: number, row: number): void {
    const { places, free } = this;
    const to = from + moves.length * TURNS;
    for (let state = 0; state < moves.length; state++) {
      const options = moves[state] as Move[];
      for (let turn = 0; turn < turns; turn++) {
        const here = places[from + state * TURNS + turn] as number;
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
      // A piece that spawned in the stack and has not got out of it tops out.
      addTo(landed, index, here & ~below & (free[index] as number));
      places[at + i] = here & below;
      falling |= here & below;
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
