export interface PadState {
  readonly buttons: readonly { readonly pressed: boolean; readonly value?: number }[];
  readonly axes: readonly number[];
}

/** The release threshold is well below the press threshold, so that trembling at either does not count as taps. */
const PUSHED = 0.5;
const LET_GO = 0.3;
const TRIGGER_LET_GO = 0.04;
const CENTRED = 0.1;
/** A hat reports its eight directions from -1 to 1, and rests somewhere above that. */
const HAT_RESTS_ABOVE = 1.1;
const HAT = ['up', 'up right', 'right', 'right down', 'down', 'down left', 'left', 'left up'];
/** An axis that stays centred for this many readings rests there. A trigger only passes through. */
const READINGS_TO_SETTLE = 20;

type Axis = { kind: 'hat' } | { kind: 'stick' } | { kind: 'trigger'; rest: number; centredFor: number };

/** Names what is pressed on one pad: `b3` is a button, `a0-` one side of an axis, `hat-left` a direction of a hat. */
export class PadReader {
  private readonly axes: Axis[] = [];
  private pressed: string[] = [];

  read(pad: PadState): string[] {
    const buttons = pad.buttons.flatMap(({ pressed, value = 0 }, index) =>
      pressed || (value > TRIGGER_LET_GO && this.pressed.includes(`b${index}`)) ? `b${index}` : [],
    );
    this.pressed = [...buttons, ...pad.axes.flatMap((value, index) => this.readAxis(index, value))];
    return this.pressed;
  }

  private readAxis(index: number, value: number): string[] {
    const axis = classify(this.axes[index], value);
    this.axes[index] = axis;
    if (axis.kind === 'hat') return HAT[Math.round((value + 1) * 3.5)]?.split(' ').map((way) => `hat-${way}`) ?? [];
    const control = `a${index}${value < 0 ? '-' : '+'}`;
    const pushed = this.pressed.includes(control) ? Math.abs(value) > LET_GO : Math.abs(value) >= PUSHED;
    return pushed && !(axis.kind === 'trigger' && Math.sign(value) === axis.rest) ? [control] : [];
  }
}

/** A pad shows itself only once it is touched, so an axis first seen off centre may be a trigger or a held d-pad. */
function classify(known: Axis | undefined, value: number): Axis {
  if (value > HAT_RESTS_ABOVE) return { kind: 'hat' };
  if (!known)
    return Math.abs(value) < PUSHED ? { kind: 'stick' } : { kind: 'trigger', rest: Math.sign(value), centredFor: 0 };
  if (known.kind !== 'trigger') return known;
  const centredFor = Math.abs(value) < CENTRED ? known.centredFor + 1 : 0;
  return centredFor >= READINGS_TO_SETTLE ? { kind: 'stick' } : { ...known, centredFor };
}
