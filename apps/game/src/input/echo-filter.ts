import type { Pad, Stroke } from './stroke';

/** In milliseconds. Taps at 30 a second are further apart than this. */
const SAME_PRESS_WITHIN = 30;
/** A duplicate may come this many milliseconds late if the original press is still held. */
const SAME_HOLD_WITHIN = 100;

interface Press {
  stroke: Stroke;
  meanings: readonly string[];
  /** The player who pressed, or `null` in a menu, which anyone may use. */
  owner: object | null;
  at: number;
  /** The devices that have reported this press. `null` is the keyboard. */
  devices: Set<Pad | null>;
}

/** Tells a press from its copies. Steam Input and some drivers report one press on two pads, or on a pad and a key. */
export class EchoFilter {
  private recent: Press[] = [];
  private readonly latestOf = new WeakMap<Pad, Press>();

  constructor(private readonly isHeld: (stroke: Stroke) => boolean) {}

  /** Call once for each press. A device duplicates a press at most once, so its next tap is always a new press. */
  isEcho(stroke: Stroke, meanings: readonly string[], owner: object | null): boolean {
    const now = performance.now();
    this.recent = this.recent.filter(({ at }) => now - at < SAME_HOLD_WITHIN);
    const original = this.recent.find(
      (press) =>
        !press.devices.has(stroke.pad) &&
        (now - press.at < SAME_PRESS_WITHIN || this.isHeld(press.stroke)) &&
        (press.owner ?? owner) === (owner ?? press.owner) &&
        press.meanings.some((meaning) => meanings.includes(meaning)),
    );
    const press = original ?? { stroke, meanings, owner, at: now, devices: new Set() };
    if (!original) this.recent.push(press);
    press.devices.add(stroke.pad);
    if (stroke.pad && !owner) this.latestOf.set(stroke.pad, press);
    return original !== undefined;
  }

  /** The pad and its duplicates: any other pad that reported the same latest press in a menu. */
  twinsOf(pad: Pad): Pad[] {
    return [...(this.latestOf.get(pad)?.devices ?? [pad])].filter((device) => device !== null);
  }
}
