import { Button, type Buttons, type Timing } from '@longbar/engine';

/** What the hands may do on one frame. `shift` and `turn` are -1, 0 or 1. */
export interface Move {
  readonly buttons: Buttons;
  readonly shift: number;
  readonly turn: number;
  /** The hands' state afterwards. */
  readonly next: number;
  /** The hands' state if the shift is blocked, or `NOWHERE` if a blocked shift gains nothing. */
  readonly blocked: number;
}

export const NOWHERE = -1;

/** All that a player's hands can do to a piece, as a state machine that takes one step a frame. */
export interface Hands {
  /** The possible moves in each state, with the fewest buttons first. */
  readonly moves: readonly (readonly Move[])[];
  /** The first states are start states. For each, the buttons that are held when the piece spawns. */
  readonly starts: readonly Buttons[];
}

interface Grip {
  /** Frames until the next press. */
  wait: number;
  /** The direction that is held down, and its auto-shift charge. */
  way: number;
  charge: number;
}

const WAYS = [0, -1, 1];
const LOOSE = { way: 0, charge: 0 };

function buttonsOf(way: number, turn: number): Buttons {
  return (
    (way < 0 ? Button.left : way > 0 ? Button.right : 0) |
    (turn < 0 ? Button.counterClockwise : turn > 0 ? Button.clockwise : 0)
  );
}

/** With no `timing`, a direction is only ever tapped. */
function handsFrom(grips: Grip[], gap: number, timing?: Timing): Hands {
  const starts = grips.map(({ way }) => buttonsOf(way, 0));
  const stateOf = (grip: Grip): number => {
    const known = grips.findIndex(
      ({ wait, way, charge }) => wait === grip.wait && way === grip.way && charge === grip.charge,
    );
    return known >= 0 ? known : grips.push(grip) - 1;
  };
  const moveFrom = (grip: Grip, way: number, turn: number): Move[] => {
    const isFresh = way !== 0 && way !== grip.way;
    const presses = isFresh || turn !== 0;
    if (presses && grip.wait > 0) return [];
    const wait = presses ? gap - 1 : Math.max(0, grip.wait - 1);
    const move = { buttons: buttonsOf(way, turn), turn };
    if (!timing || way === 0) return [{ ...move, shift: way, next: stateOf({ wait, ...LOOSE }), blocked: NOWHERE }];
    const { fullCharge, chargeAfterRepeat } = timing;
    const shifts = isFresh || grip.charge + 1 >= fullCharge;
    const charge = isFresh ? 0 : shifts ? chargeAfterRepeat : grip.charge + 1;
    const blocked = shifts ? stateOf({ wait, way, charge: fullCharge }) : NOWHERE;
    return [{ ...move, shift: shifts ? way : 0, next: stateOf({ wait, way, charge }), blocked }];
  };
  const moves: Move[][] = [];
  // The list grows as new states are met.
  for (const grip of grips) {
    const all = WAYS.flatMap((turn) => WAYS.flatMap((way) => moveFrom(grip, way, turn)));
    moves.push(all.sort((a, b) => Math.abs(a.shift) + Math.abs(a.turn) - Math.abs(b.shift) - Math.abs(b.turn)));
  }
  return { moves, starts };
}

/** Hands that tap at least `gap` frames apart (2 or more), after the `reaction`. A press shifts, turns or both. */
export function tapping(gap: number, reaction = 0): Hands {
  return handsFrom([{ wait: reaction, ...LOOSE }], gap);
}

/** Hands that tap, and may also hold a direction: from a press, or from before the spawn with a `charge`. */
export function autoShifting(gap: number, timing: Timing, charge: number): Hands {
  const grips = WAYS.map((way) => ({ wait: 0, way, charge: way === 0 ? 0 : charge }));
  return handsFrom(grips, gap, timing);
}
