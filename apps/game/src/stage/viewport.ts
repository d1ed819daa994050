import { Signal } from '../signal';
import type { Size } from './scale';

/** The window in device pixels, and how many of them make a CSS pixel. */
export interface Viewport extends Size {
  ratio: number;
}

function measure(): Viewport {
  const ratio = devicePixelRatio;
  return { width: Math.round(innerWidth * ratio), height: Math.round(innerHeight * ratio), ratio };
}

function followMedia(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const signal = new Signal(media.matches);
  media.addEventListener('change', () => signal.set(media.matches));
  return signal;
}

export const viewport = new Signal(measure());
export const reducedMotion = followMedia('(prefers-reduced-motion: reduce)');
export const touchScreen = followMedia('(pointer: coarse)');

export function followViewport(): void {
  const update = (): void => viewport.set(measure());
  // Dragging the window to a display of another scale need not resize it.
  const followRatio = (): void => {
    update();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followRatio, { once: true });
  };
  followRatio();
  window.addEventListener('resize', update);
}

/** The CSS zoom at which one CSS pixel covers `scale` device pixels. A hair more, as borders are rounded down. */
export function zoomFor(scale: number, { ratio }: Viewport): number {
  return scale / ratio + 1e-5;
}
