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
  /** The press and its copies. */
  reports: Stroke[];
}

/** A device's keys or buttons are one source of presses, and each direction of an axis or a hat is another. */
function sameSource(a: Stroke, b: Stroke): boolean {
  const isButton = ({ pad, control }: Stroke): boolean => !pad || control.startsWith('b');
  return a.pad === b.pad && (a.control === b.control || (isButton(a) && isButton(b)));
}

/**
 * Tells a press from its copies. Steam Input and some drivers report one press on two pads, or on a pad and a key, and
 * some pads report their d-pad both as buttons and as a stick.
 */
export class EchoFilter {
  private recent: Press[] = [];
  private readonly latestOf = new WeakMap<Pad, Press>();

  constructor(
    private readonly isHeld: (stroke: Stroke) => boolean,
    /** The earliest time at which the press can have been made. A slow page may come to it much later. */
    private readonly pressedSince: () => number,
  ) {}

  /** Call once for each press. A source duplicates a press at most once, so its next tap is always a new press. */
  isEcho(stroke: Stroke, meanings: readonly string[], owner: object | null): boolean {
    const since = this.pressedSince();
    this.recent = this.recent.filter(({ at }) => since - at < SAME_HOLD_WITHIN);
    const original = this.recent.find(
      (press) =>
        !press.reports.some((report) => sameSource(report, stroke)) &&
        (since - press.at < SAME_PRESS_WITHIN || this.isHeld(press.stroke)) &&
        (press.owner ?? owner) === (owner ?? press.owner) &&
        press.meanings.some((meaning) => meanings.includes(meaning)),
    );
    const press = original ?? { stroke, meanings, owner, at: performance.now(), reports: [] };
    if (!original) this.recent.push(press);
    press.reports.push(stroke);
    if (stroke.pad && !owner) this.latestOf.set(stroke.pad, press);
    return original !== undefined;
  }

  /** The pad and its duplicates: any other pad that reported the same latest press in a menu. */
  twinsOf(pad: Pad): Pad[] {
    return [...new Set(this.latestOf.get(pad)?.reports.flatMap((report) => report.pad ?? []) ?? [pad])];
  }
}
