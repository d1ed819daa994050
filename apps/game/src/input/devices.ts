import { Signal } from '../signal';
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

export const pads = new Signal<readonly Pad[]>([]);
/** The device that was touched last, for the hints. */
export const lastPad = new Signal<Pad | null>(null);

const listeners = new Set<StrokeListener>();
const readers = new Map<Pad, PadReader>();
/** What is down, and whether a listener used its press. */
const held = new Map<string, { stroke: Stroke; used: boolean }>();
let pollTimer: number | undefined;
let pollInterval = POLL_IN_MENUS;

/** Listeners hear a stroke newest first, and a press only until one uses it. */
export function onStroke(listener: StrokeListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function sourceOf({ pad, control }: Stroke): string {
  return `${pad?.slot ?? 'key'}:${control}`;
}

export function heldStrokes(): Stroke[] {
  return [...held.values()].map(({ stroke }) => stroke);
}

function strike(stroke: Stroke): boolean {
  const source = sourceOf(stroke);
  const before = held.get(source);
  const newestFirst = [...listeners].reverse();
  if (!stroke.down) {
    held.delete(source);
    for (const listener of newestFirst) listener(stroke);
    return before?.used ?? false;
  }
  if (before) return before.used;
  const used = newestFirst.some((listener) => listener(stroke));
  held.set(source, { stroke, used });
  lastPad.set(stroke.pad);
  return used;
}

function releaseWhere(matches: (stroke: Stroke) => boolean): void {
  for (const stroke of heldStrokes().filter(matches)) strike({ ...stroke, down: false });
}

function onKey(event: KeyboardEvent): void {
  const down = event.type === 'keydown';
  // Cmd+Q and its kin belong to the system.
  if (!event.code || (down && event.metaKey && !event.code.startsWith('Meta'))) return;
  const stroke = { pad: null, control: event.code, down };
  // A fresh press of a key that seems to be down means that its release was lost.
  if (down && !event.repeat) releaseWhere((other) => sourceOf(other) === sourceOf(stroke));
  if (strike(stroke)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  // macOS reports no release for a key that went up while Cmd was down.
  if (!down && event.code.startsWith('Meta')) releaseWhere(({ pad }) => !pad);
}

export function pollPads(): void {
  if (readers.size === 0) return;
  const states = navigator.getGamepads();
  for (const [pad, reader] of readers) {
    const state = states[pad.slot];
    // Another window's player may be using this pad.
    const controls = state && document.hasFocus() ? reader.read(state) : [];
    releaseWhere((stroke) => stroke.pad === pad && !controls.includes(stroke.control));
    for (const control of controls) strike({ pad, control, down: true });
  }
}

export function pollPadsQuickly(quickly: boolean): void {
  pollInterval = quickly ? POLL_IN_PLAY : POLL_IN_MENUS;
  restartPolling();
}

function restartPolling(): void {
  clearInterval(pollTimer);
  if (readers.size > 0) pollTimer = window.setInterval(pollPads, pollInterval);
}

function onPadChange({ type, gamepad }: GamepadEvent): void {
  for (const pad of readers.keys()) if (pad.slot === gamepad.index) readers.delete(pad);
  releaseWhere(({ pad }) => pad?.slot === gamepad.index);
  if (lastPad.value?.slot === gamepad.index) lastPad.set(null);
  if (type === 'gamepadconnected') {
    readers.set({ id: gamepad.id, slot: gamepad.index, standard: gamepad.mapping === 'standard' }, new PadReader());
  }
  pads.set([...readers.keys()]);
  restartPolling();
  pollPads();
}

export function startDevices(): void {
  window.addEventListener('keydown', onKey, true);
  window.addEventListener('keyup', onKey, true);
  window.addEventListener('blur', () => releaseWhere(() => true));
  window.addEventListener('gamepadconnected', onPadChange);
  window.addEventListener('gamepaddisconnected', onPadChange);
}
