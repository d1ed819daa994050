import type { CSSProperties } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** The window in device pixels, and how many of them make a CSS pixel. */
export interface Viewport extends Size {
  ratio: number;
}

/**
 * The room that menus are laid out for, in the game's own pixels: lying down, or upright on a phone. Where that would
 * make the text too small to read they get less, down to `least`, and scroll if they must.
 */
const MENU_SIZES = {
  wide: { width: 480, height: 270 },
  narrow: { width: 280, height: 480 },
  least: { width: 280, height: 240 },
};
const NARROW_BELOW = 440;
/** A wide menu grows no higher, with its margins and hints. */
const TALLEST_MENU = 420;
/** The CSS pixels that one of the game's should cover, for its smallest text to be read. */
const LEGIBLE = 1.3;

export interface Fit {
  /** Device pixels for each of the game's own. */
  scale: number;
  narrow: boolean;
}

export function wholeScale(room: Size, size: Size): number {
  return Math.floor(Math.min(room.width / size.width, room.height / size.height));
}

export function fitMenu(view: Viewport): Fit {
  const roomy = Math.max(wholeScale(view, MENU_SIZES.wide), wholeScale(view, MENU_SIZES.narrow));
  const legible = Math.min(Math.ceil(LEGIBLE * view.ratio), wholeScale(view, MENU_SIZES.least));
  const scale = Math.max(1, roomy, legible);
  return { scale, narrow: view.width / scale < NARROW_BELOW };
}

/** How much higher the window is than the room that wide menus are laid out for, in the game's pixels. */
export function spareHeight(view: Viewport): number {
  const { scale, narrow } = fitMenu(view);
  return narrow ? 0 : Math.max(0, Math.min(view.height / scale, TALLEST_MENU) - MENU_SIZES.wide.height);
}

/** The narrow layout is for touch screens and for windows that lack the width, where it lets the well be larger. */
export function fitStage(room: Size, wide: Size, narrow: Size, touch = false): Fit {
  const [wideScale, narrowScale] = [wholeScale(room, wide), wholeScale(room, narrow)];
  const lacksWidth = room.width < room.height * 1.25 || wideScale === 0;
  return (touch || lacksWidth) && narrowScale > wideScale
    ? { scale: narrowScale, narrow: true }
    : { scale: Math.max(1, wideScale), narrow: false };
}

/** The smallest text on a touch screen, in CSS pixels. */
const LEAST_TEXT = { menu: 14, game: 12 };
/** The size of the arcade face and of the tiny one, in the game's own pixels. */
const SMALL_FACE = 8;

/** Whether the small faces can be read on a touch screen at this scale. */
export function isLegible(where: keyof typeof LEAST_TEXT, scale: number, { ratio }: Viewport): boolean {
  return (SMALL_FACE * scale) / ratio >= LEAST_TEXT[where];
}

/** The side of the smallest thing that a finger can hit, in CSS pixels. */
export const TARGET = 44;

/** `TARGET` in the game's own pixels. */
export function targetAt(scale: number, { ratio }: Viewport): number {
  return Math.ceil((TARGET * ratio) / scale);
}

/**
 * The style of an element that fills the window, and in which one CSS pixel covers `scale` device pixels. A transform
 * does that, since browsers disagree on what `zoom` does to canvases and text.
 */
export function scaledStyle(scale: number, view: Viewport): CSSProperties {
  const { ratio } = view;
  // Boxes and borders are rounded to device pixels before the transform. On a display of a scale such as 125%, a
  // slight zoom makes that rounding exact. It is a little more than needed, as borders are rounded down.
  const wholeRatio = Math.ceil(ratio);
  const factor = scale / wholeRatio;
  const variables = {
    '--target': `${targetAt(scale, view)}px`,
    '--least-game-text': `${Math.ceil(LEAST_TEXT.game * ratio) / scale}px`,
    '--least-text': `${Math.ceil(LEAST_TEXT.menu * ratio) / scale}px`,
  };
  return {
    ...variables,
    zoom: wholeRatio === ratio ? undefined : wholeRatio / ratio + 1e-5,
    width: `${100 / factor}%`,
    height: `${100 / factor}%`,
    transform: `scale(${factor})`,
    transformOrigin: '0 0',
  };
}
