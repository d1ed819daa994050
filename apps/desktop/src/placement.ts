import type { Rectangle } from 'electron';

export const DEFAULT_SIZE = { width: 1024, height: 680 };
/** The smallest window in which a match fits at 2x scale. */
export const SMALLEST_SIZE = { width: 480, height: 540 };
const VERSION = 1;

/** Where the window was left. `bounds` apply when it is neither maximised nor full screen. */
export interface Placement {
  bounds: Rectangle;
  maximised: boolean;
  fullScreen: boolean;
}

export function formatPlacement({ bounds, maximised, fullScreen }: Placement): string {
  return `${JSON.stringify({ version: VERSION, ...bounds, maximised, fullScreen }, null, 2)}\n`;
}

/** `null` for a damaged text. There is no schema here because the window must not wait for zod to load. */
export function parsePlacement(text: string): Placement | null {
  try {
    const { version, x, y, width, height, maximised, fullScreen } = JSON.parse(text);
    if (![version, x, y, width, height].every(Number.isSafeInteger)) return null;
    return { bounds: { x, y, width, height }, maximised: maximised === true, fullScreen: fullScreen === true };
  } catch {
    return null;
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Moves and shrinks a window until it lies on the display that shows most of it, or else on the primary one. */
export function keepVisible(bounds: Rectangle, primary: Rectangle, displays: Rectangle[]): Rectangle {
  const display = displays.reduce(
    (best, next) => (overlap(bounds, next) > overlap(bounds, best) ? next : best),
    primary,
  );
  const width = clamp(bounds.width, SMALLEST_SIZE.width, display.width);
  const height = clamp(bounds.height, SMALLEST_SIZE.height, display.height);
  const x = clamp(bounds.x, display.x, display.x + display.width - width);
  const y = clamp(bounds.y, display.y, display.y + display.height - height);
  return { x, y, width, height };
}
