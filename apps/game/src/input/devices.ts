import { atom } from 'nanostores';
import { PadReader } from './pad-reader';

export interface Pad {
  /** The same whenever, and in whichever slot, this model is plugged in. */
  readonly id: string;
  readonly slot: number;
  readonly standard: boolean;
}

/** A key or a pad's control going down or up. The system's key repeat is none. */
export interface Stroke {
  /** `null` is the keyboard. */
  readonly pad: Pad | null;
  readonly control: string;
  readonly down: boolean;
}

/** Returns whether it used the stroke, which then does nothing else, such as fire a shortcut. */
type StrokeListener = (stroke: Stroke) => boolean;

/** Chromium itself reads pads every four milliseconds, so this misses no tap that it saw. */
const POLL_IN_PLAY = 4;
const POLL_IN_MENUS = 25;

export function sourceOf({ pad, control }: Stroke): string {
  return `${pad?.slot ?? 'key'}:${control}`;
}

/** Turns the keyboard and the pads into strokes. */
export class Devices {
  readonly pads = atom<readonly Pad[]>([]);
  /** The device that was touched last, for the hints. */
  readonly lastPad = atom<Pad | null>(null);
  /** Rises whenever the window loses the focus or a pad is unplugged. */
  readonly interruptions = atom(0);
  private readonly listeners = new Set<StrokeListener>();
  private readonly readers = new Map<Pad, PadReader>();
  /** What is down, and whether a listener used its press. */
  private readonly down = new Map<string, { stroke: Stroke; used: boolean }>();
  private pollTimer: ReturnType<typeof setInterval> | undefined;
  private pollInterval = POLL_IN_MENUS;

  constructor(private readonly window: Pick<Window, 'addEventListener' | 'navigator' | 'document'>) {
    for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, this.onKey, true);
    for (const type of ['gamepadconnected', 'gamepaddisconnected'] as const) window.addEventListener(type, this.onPad);
    window.addEventListener('blur', () => this.interrupt(() => true));
  }

  get held(): Stroke[] {
    return [...this.down.values()].map(({ stroke }) => stroke);
  }

  /** Listeners hear a stroke newest first, and a press only until one uses it. */
  onStroke(listener: StrokeListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly pollPads = (): void => {
    if (this.readers.size === 0) return;
    const states = this.window.navigator.getGamepads();
    for (const [pad, reader] of this.readers) {
      const state = states[pad.slot];
      // Another window's player may be using this pad.
      const controls = state && this.window.document.hasFocus() ? reader.read(state) : [];
      this.release((stroke) => stroke.pad === pad && !controls.includes(stroke.control));
      for (const control of controls) this.strike({ pad, control, down: true });
    }
  };

  pollQuickly(quickly: boolean): void {
    this.pollInterval = quickly ? POLL_IN_PLAY : POLL_IN_MENUS;
    this.restartPolling();
  }

  private restartPolling(): void {
    clearInterval(this.pollTimer);
    if (this.readers.size > 0) this.pollTimer = setInterval(this.pollPads, this.pollInterval);
  }

  private strike(stroke: Stroke): boolean {
    const source = sourceOf(stroke);
    const before = this.down.get(source);
    const newestFirst = [...this.listeners].reverse();
    if (!stroke.down) {
      this.down.delete(source);
      for (const listener of newestFirst) listener(stroke);
      return before?.used ?? false;
    }
    if (before) return before.used;
    const used = newestFirst.some((listener) => listener(stroke));
    this.down.set(source, { stroke, used });
    this.lastPad.set(stroke.pad);
    return used;
  }

  private release(matches: (stroke: Stroke) => boolean): void {
    for (const stroke of this.held.filter(matches)) this.strike({ ...stroke, down: false });
  }

  private interrupt(matches: (stroke: Stroke) => boolean): void {
    this.release(matches);
    this.interruptions.set(this.interruptions.get() + 1);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const down = event.type === 'keydown';
    // Cmd+Q and similar shortcuts belong to the system.
    if (!event.code || (down && event.metaKey && !event.code.startsWith('Meta'))) return;
    const stroke = { pad: null, control: event.code, down };
    // A fresh press of a key that seems to be down means that its release was lost.
    if (down && !event.repeat) this.release((other) => sourceOf(other) === sourceOf(stroke));
    if (this.strike(stroke)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    // macOS reports no release for a key that went up while Cmd was down.
    if (!down && event.code.startsWith('Meta')) this.release(({ pad }) => !pad);
  };

  private readonly onPad = ({ type, gamepad: { id, index: slot, mapping } }: GamepadEvent): void => {
    for (const pad of this.readers.keys())
      if (pad.slot === slot && this.readers.delete(pad)) this.interrupt((stroke) => stroke.pad === pad);
    if (this.lastPad.get()?.slot === slot) this.lastPad.set(null);
    if (type === 'gamepadconnected') this.readers.set({ id, slot, standard: mapping === 'standard' }, new PadReader());
    this.pads.set([...this.readers.keys()]);
    this.restartPolling();
    this.pollPads();
  };
}
