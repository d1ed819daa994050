import type { ReactElement, ReactNode } from 'react';
import { LAYOUT_VARIABLES, TOUCH_ROOM } from './layout';
import {
  type Fit,
  fitMenu,
  fitStage,
  isLegible,
  type Size,
  scaledStyle,
  TARGET,
  targetAt,
  type Viewport,
  wholeScale,
} from './scale';

/** All that decides how a game is shown, besides the game. */
export interface Display
  extends Record<'patterns' | 'flash' | 'showStatistics' | 'showInputs' | 'showCharge' | 'showExpert', boolean> {
  trainingFigures: 'off' | 'beside' | 'instead';
  view: Viewport;
  /** The system asks for reduced motion. */
  calm: boolean;
  touch: boolean;
}

/** The room that a stage has for its layout, in the game's own pixels. */
export interface StageRoom extends Size, Fit {}

type ByLayout<Value> = Record<'wide' | 'narrow', Value>;

/** The height that a button bar's rims and gaps add to its rows, in the menus' pixels. */
const AROUND_ROWS = 20;

export interface StageProps {
  display: Display;
  /** The two layouts' sizes, in the game's own pixels. */
  wide: Size;
  narrow: Size;
  /** Shown on a touch screen, where the game leaves room for them. */
  touchButtons?: ReactNode;
  /** Room to leave below for a bar of menu buttons, in the menus' pixels. On a touch screen its `rows` grow. */
  bar?: ByLayout<number> & { rows: ByLayout<number> };
  /** Which layouts have a footer with a button. On a touch screen that footer is as high as a touch target. */
  footed?: ByLayout<boolean>;
  children(narrow: boolean, room: StageRoom): ReactNode;
}

/** Fills the window with the wall, and shows a game on it at the largest whole scale that fits. */
export function Stage({ display, wide, narrow, touchButtons, bar, footed, children }: StageProps): ReactElement {
  const { view } = display;
  const touching = display.touch && touchButtons;
  const upright = view.height > view.width;
  const menu = fitMenu(view);
  const menuLayout = menu.narrow ? 'narrow' : 'wide';
  const touchBar = bar && display.touch ? bar.rows[menuLayout] * targetAt(menu.scale, view) + AROUND_ROWS : 0;
  const barHeight = Math.max(bar?.[menuLayout] ?? 0, touchBar) * menu.scale;
  const below = (touching && upright ? TOUCH_ROOM.below * view.ratio : 0) + barHeight;
  const beside = touching && !upright ? 2 * TOUCH_ROOM.beside * view.ratio : 0;
  const spaceFor = (layout: 'wide' | 'narrow'): Size => ({
    width: view.width - beside,
    height: view.height - below - (display.touch && footed?.[layout] ? TARGET * view.ratio : 0),
  });
  const { narrow: isNarrow } = fitStage(spaceFor('narrow'), wide, narrow, display.touch);
  const [space, layout] = isNarrow ? [spaceFor('narrow'), narrow] : [spaceFor('wide'), wide];
  const scale = Math.max(1, wholeScale(space, layout));
  const room = {
    scale,
    narrow: isNarrow,
    width: Math.floor(space.width / scale),
    height: Math.floor(space.height / scale),
  };
  return (
    <>
      <main
        className="stage wall"
        data-narrow={isNarrow}
        data-legible={isLegible('game', scale, view)}
        style={{ ...LAYOUT_VARIABLES, ...scaledStyle(scale, view), paddingBottom: Math.floor(below / scale) }}
      >
        {children(isNarrow, room)}
      </main>
      {touching}
    </>
  );
}
