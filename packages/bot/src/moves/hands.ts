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

/** When a player's shifts come, in frames: the first after `reaction`, and each later one after `tapGap`. */
export interface Rhythm {
  readonly reaction: number;
  readonly tapGap: number;
}

/** A state of the hands. */
interface Grip {
  /** Frames until the next press. */
  readonly wait: number;
  /** The direction that is held down, and the auto-shift charge. */
  readonly way: number;
  readonly charge: number;
}

/** All that a player's hands can do to a piece, as a state machine that takes one step a frame. */
export interface Hands {
  readonly grips: readonly Grip[];
  /** By state: the possible moves. */
  readonly moves: readonly (readonly Move[])[];
  /** By state: the moves that lead to it, with the least effort first. */
  readonly arrivals: readonly (readonly { readonly from: number; readonly move: Move }[])[];
  /** By state: the same grip with no wait, which can do all that this one can. */
  readonly rested: readonly number[];
  /** The states in which the hands may be when a piece spawns. */
  readonly starts: readonly number[];
  /** All states, in the order in which they are wanted when a piece lands: a good charge, and then at ease. */
  readonly endings: readonly number[];
}

const WAYS = [0, -1, 1];

export function buttonsOf(way: number, turn = 0): Buttons {
  return (
    (way < 0 ? Button.left : way > 0 ? Button.right : 0) |
    (turn < 0 ? Button.counterClockwise : turn > 0 ? Button.clockwise : 0)
  );
}

/** A charge outlasts the release of its direction. It is rounded down to one of three, to keep the states few. */
function keptCharge({ fullCharge, chargeAfterRepeat }: Timing, charge: number): number {
  return [fullCharge - 1, chargeAfterRepeat].find((least) => charge >= least) ?? 0;
}

function effortOf({ shift, turn, buttons }: Move): number {
  return 2 * (Math.abs(shift) + Math.abs(turn)) + Math.sign(buttons);
}

/** With no `timing`, a direction is only ever tapped. */
function handsFrom(first: readonly Grip[], gap: number, timing?: Timing): Hands {
  const grips: Grip[] = [];
  const states = new Map<string, number>();
  const stateOf = (grip: Grip): number => {
    const key = `${grip.wait} ${grip.way} ${grip.charge}`;
    if (!states.has(key)) states.set(key, grips.push(grip) - 1);
    return states.get(key) as number;
  };
  const moveFrom = (grip: Grip, way: number, turn: number): Move[] => {
    const isFresh = way !== 0 && way !== grip.way;
    const presses = isFresh || turn !== 0;
    if (presses && grip.wait > 0) return [];
    const wait = presses ? gap - 1 : Math.max(0, grip.wait - 1);
    const buttons = buttonsOf(way, turn);
    if (!timing || way === 0) {
      const next = stateOf({ wait, way: 0, charge: timing ? keptCharge(timing, grip.charge) : 0 });
      return [{ buttons, turn, shift: way, next, blocked: NOWHERE }];
    }
    const { fullCharge, chargeAfterRepeat } = timing;
    const shifts = isFresh || grip.charge + 1 >= fullCharge;
    const charge = isFresh ? 0 : shifts ? chargeAfterRepeat : grip.charge + 1;
    const blocked = shifts ? stateOf({ wait, way, charge: fullCharge }) : NOWHERE;
    return [{ buttons, turn, shift: shifts ? way : 0, next: stateOf({ wait, way, charge }), blocked }];
  };
  const starts = first.map(stateOf);
  const [moves, rested]: [Move[][], number[]] = [[], []];
  // The list grows as new states are met.
  for (const grip of grips) {
    moves.push(WAYS.flatMap((turn) => WAYS.flatMap((way) => moveFrom(grip, way, turn))));
    rested.push(stateOf({ ...grip, wait: 0 }));
  }
  const arrivals = grips.map((): { from: number; move: Move }[] => []);
  for (const [from, options] of moves.entries())
    for (const move of options) for (const to of [move.next, move.blocked]) arrivals[to]?.push({ from, move });
  for (const list of arrivals) list.sort((a, b) => effortOf(a.move) - effortOf(b.move));
  const ranks = grips.map(
    ({ wait, way, charge }) => wait + gap * (Math.abs(way) - 2 * (timing ? keptCharge(timing, charge) : 0)),
  );
  const endings = [...grips.keys()].sort((a, b) => (ranks[a] as number) - (ranks[b] as number));
  return { grips, moves, arrivals, rested, starts, endings };
}

/** Hands that tap at least `gap` frames apart (2 or more), after the `reaction`. A press shifts, turns or both. */
export function tapping(gap: number, reaction = 0): Hands {
  return handsFrom([{ wait: reaction, way: 0, charge: 0 }], gap);
}

/**
 * Hands that tap, and may also hold a direction. The result gives them at a spawn: with the game's charge, and with one
 * of `ways` held from before.
 */
export function autoShifting(gap: number, timing: Timing): (charge: number, ways?: readonly number[]) => Hands {
  const charges = Array.from({ length: timing.fullCharge + 1 }, (_, charge) => charge);
  const first = WAYS.flatMap((way) => charges.map((charge) => ({ wait: 0, way, charge })));
  const hands = handsFrom(first, gap, timing);
  return (charge, ways = WAYS) => ({
    ...hands,
    starts: hands.starts.filter((_, index) => first[index]?.charge === charge && ways.includes(first[index].way)),
  });
}
