import type { ReactElement, ReactNode } from 'react';
import { LAYOUT_VARIABLES, TOUCH_ROOM } from './layout';
import { fitMenu, fitStage, type Size, scaledStyle, type Viewport } from './scale';

/** All that decides how a game is shown, besides the game. */
export interface Display
  extends Record<'patterns' | 'flash' | 'showStatistics' | 'showInputs' | 'showCharge', boolean> {
  view: Viewport;
  /** The system asks for reduced motion. */
  calm: boolean;
  touch: boolean;
}

export interface StageProps {
  display: Display;
  /** The two layouts' sizes, in the game's own pixels. */
  wide: Size;
  narrow: Size;
  /** Shown on a touch screen, where the game leaves room for them. */
  touchButtons?: ReactNode;
  /** Room to leave below for a bar of menu buttons, in the menus' pixels. */
  bar?: { wide: number; narrow: number };
  children(narrow: boolean): ReactNode;
}

/** Fills the window with the wall, and shows a game on it at the largest whole scale that fits. */
export function Stage({ display, wide, narrow, touchButtons, bar, children }: StageProps): ReactElement {
  const { view } = display;
  const touching = display.touch && touchButtons;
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
        style={{ ...LAYOUT_VARIABLES, ...scaledStyle(fit.scale, view), paddingBottom: Math.ceil(below / fit.scale) }}
      >
        {children(fit.narrow)}
      </main>
      {touching}
    </>
  );
}
