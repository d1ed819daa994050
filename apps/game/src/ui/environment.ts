import { atom, type ReadableAtom } from 'nanostores';
import type { Display } from '../board/stage';

/** The window's size and the system's display preferences. */
export type Environment = Pick<Display, 'view' | 'calm' | 'touch'>;

export function followEnvironment(window: Window): ReadableAtom<Environment> {
  // The body is the window without the insets of a notch.
  const { body } = window.document;
  const media = ['(prefers-reduced-motion: reduce)', '(pointer: coarse)'].map((query) => window.matchMedia(query));
  const measure = (): Environment => {
    const ratio = window.devicePixelRatio;
    const { width, height } = body.getBoundingClientRect();
    const view = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
    const [calm = false, touch = false] = media.map(({ matches }) => matches);
    return { view, calm, touch };
  };
  const environment = atom(measure());
  const update = (): void => environment.set(measure());
  // Dragging the window to a display of another scale need not resize it.
  const followRatio = (): void => {
    update();
    const ratio = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    ratio.addEventListener('change', followRatio, { once: true });
  };
  followRatio();
  for (const query of media) query.addEventListener('change', update);
  new ResizeObserver(update).observe(body);
  return environment;
}
