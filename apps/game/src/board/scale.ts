export interface Size {
  width: number;
  height: number;
}

/** The window in device pixels, and how many of them make a CSS pixel. */
export interface Viewport extends Size {
  ratio: number;
}

/** The room that menus are laid out for, in the game's own pixels: lying down, or upright on a phone. */
const MENU_SIZES = { wide: { width: 480, height: 270 }, narrow: { width: 280, height: 480 } };

export interface Fit {
  /** Device pixels for each of the game's own. */
  scale: number;
  narrow: boolean;
}

function wholeScale(room: Size, size: Size): number {
  return Math.floor(Math.min(room.width / size.width, room.height / size.height));
}

export function fitMenu(room: Size): Fit {
  const scale = Math.max(1, wholeScale(room, MENU_SIZES.wide), wholeScale(room, MENU_SIZES.narrow));
  return { scale, narrow: room.width / scale < MENU_SIZES.wide.width };
}

/** The narrow layout is for windows that lack the width, where it lets the well be larger. */
export function fitStage(room: Size, wide: Size, narrow: Size): Fit {
  const [wideScale, narrowScale] = [wholeScale(room, wide), wholeScale(room, narrow)];
  const lacksWidth = room.width < room.height * 1.25 || wideScale === 0;
  return lacksWidth && narrowScale > wideScale
    ? { scale: narrowScale, narrow: true }
    : { scale: Math.max(1, wideScale), narrow: false };
}

/** The CSS zoom at which one CSS pixel covers `scale` device pixels. It is a little more, as borders are rounded down. */
export function zoomFor(scale: number, { ratio }: Viewport): number {
  return scale / ratio + 1e-5;
}
