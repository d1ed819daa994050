import { atom } from 'nanostores';
import { EchoFilter } from './echo-filter';
import { PadReader } from './pad-reader';
import type { Pad, Stroke } from './stroke';

/** Returns whether the listener used the stroke. A used stroke does nothing else, such as fire a shortcut. */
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
  /** The latest event that cut off the player's input: a lost focus or an unplugged pad. */
  readonly interruption = atom<{ cause: 'focus' | 'unplugged' } | null>(null);
  /** Whether the page is in a background tab or on a locked phone. */
  readonly hidden = atom(false);
  /** True from a game's start, or a press during it, until the pointer moves. */
  readonly pointerHidden = atom(false);
  readonly echoes = new EchoFilter(
    (stroke) => this.down.has(sourceOf(stroke)),
    () => this.pressedSince,
  );
  /** The pads that were unplugged, the most recent last. */
  private unplugged: Pad[] = [];
  private readonly listeners = new Set<StrokeListener>();
  private readonly readers = new Map<Pad, PadReader>();
  /** The controls that are down, and whether a listener used each press. */
  private readonly down = new Map<string, { stroke: Stroke; used: boolean }>();
  private pollTimer: ReturnType<typeof setInterval> | undefined;
  private pollInterval = POLL_IN_MENUS;
  private polledAt = 0;
  /** The time of the key that is being handled or, for a pad, of the poll before this one. */
  private pressedSince = 0;

  constructor(private readonly window: Pick<Window, 'addEventListener' | 'navigator' | 'document'>) {
    for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, this.onKey, true);
    for (const type of ['gamepadconnected', 'gamepaddisconnected'] as const) window.addEventListener(type, this.onPad);
    window.addEventListener('blur', () => this.interrupt('focus', () => true));
    this.hidden.set(window.document.hidden);
    window.addEventListener(
      'visibilitychange',
      () => {
        this.hidden.set(window.document.hidden);
        if (window.document.hidden) this.interrupt('focus', () => true);
      },
      true,
    );
    window.addEventListener(
      'pointermove',
      (event) => (event.movementX || event.movementY) && this.pointerHidden.set(false),
    );
  }

  get held(): Stroke[] {
    return [...this.down.values()].map(({ stroke }) => stroke);
  }

  /** The newest listener is called first. A press goes no further than the first listener that uses it. */
  onStroke(listener: StrokeListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly pollPads = (): void => {
    if (this.readers.size === 0) return;
    this.pressedSince = this.polledAt;
    this.polledAt = performance.now();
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

  private interrupt(cause: 'focus' | 'unplugged', matches: (stroke: Stroke) => boolean): void {
    this.release(matches);
    this.interruption.set({ cause });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const down = event.type === 'keydown';
    this.pressedSince = event.timeStamp;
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

  /** Pads have no serial numbers, so a new pad is taken for the one of its model that left this slot, or left last. */
  private identify({ id, index: slot, mapping }: Gamepad): Pad {
    const absent = this.unplugged.filter((pad) => pad.id === id);
    const returning = absent.find((pad) => pad.slot === slot) ?? absent.at(-1);
    this.unplugged = this.unplugged.filter((pad) => pad !== returning);
    const copy = returning?.copy ?? [...this.readers.keys()].filter((pad) => pad.id === id).length;
    return { id, copy, slot, standard: mapping === 'standard' };
  }

  private readonly onPad = ({ type, gamepad }: GamepadEvent): void => {
    const gone = [...this.readers.keys()].find(({ slot }) => slot === gamepad.index);
    if (gone) {
      this.readers.delete(gone);
      this.unplugged.push(gone);
      if (this.lastPad.get() === gone) this.lastPad.set(null);
      this.interrupt('unplugged', ({ pad }) => pad === gone);
    }
    if (type === 'gamepadconnected') this.readers.set(this.identify(gamepad), new PadReader());
    this.pads.set([...this.readers.keys()]);
    this.restartPolling();
    this.polledAt = performance.now();
    this.pollPads();
  };
}
