import type { ReactElement, ReactNode } from 'react';
import type { Hands } from '../input/steering';
import { useSignal } from '../signal';
import { fitMenu, fitStage, type Size } from './scale';
import { TOUCH_ROOM, TouchButtons } from './touch-buttons';
import { touchScreen, viewport, zoomFor } from './viewport';

interface StageProps {
  /** The two layouts' sizes, in the game's own pixels. */
  wide: Size;
  narrow: Size;
  /** Whose controller the touch buttons work, on a screen that needs them. */
  touch?: { hands: Hands; hold: boolean; hardDrop: boolean };
  /** Room to leave below for a bar of menu buttons, in the menus' pixels. */
  bar?: { wide: number; narrow: number };
  children(narrow: boolean): ReactNode;
}

/** Fills the window with the wall, and shows a game on it at the largest whole scale that fits. */
export function Stage({ wide, narrow, touch, bar, children }: StageProps): ReactElement {
  const view = useSignal(viewport);
  const touching = useSignal(touchScreen) && touch;
  const upright = view.height > view.width;
  const menu = fitMenu(view);
  const below =
    (touching && upright ? TOUCH_ROOM * view.ratio : 0) + (bar?.[menu.narrow ? 'narrow' : 'wide'] ?? 0) * menu.scale;
  const beside = touching && !upright ? 2 * TOUCH_ROOM * view.ratio : 0;
  const fit = fitStage({ width: view.width - beside, height: view.height - below }, wide, narrow);
  return (
    <>
      <main
        className="stage wall"
        data-narrow={fit.narrow}
        style={{ zoom: zoomFor(fit.scale, view), paddingBottom: Math.ceil(below / fit.scale) }}
      >
        {children(fit.narrow)}
      </main>
      {touching && <TouchButtons {...touching} />}
    </>
  );
}
