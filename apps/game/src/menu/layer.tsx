import { type ReactElement, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useSignal } from '../signal';
import { fitMenu } from '../stage/scale';
import { viewport, zoomFor } from '../stage/viewport';
import { type Menu, openMenu, recoverFocus } from './menus';

const WARY_FOR = 700;

/** A sheet over the whole window, at the menus' whole-pixel scale. */
export function Layer({ className, children }: { className: string; children: ReactNode }): ReactElement {
  const view = useSignal(viewport);
  const { scale, narrow } = fitMenu(view);
  return createPortal(
    <div className={`layer ${className}`} data-narrow={narrow} style={{ zoom: zoomFor(scale, view) }}>
      {children}
    </div>,
    document.body,
  );
}

export interface MenuProps extends Pick<Menu, 'onBack' | 'closesOnPause'> {
  /** For a menu that opens while the player may still be pressing the game's buttons. */
  wary?: boolean;
}

/** Makes an element a menu for as long as it is shown. Returns the `ref` to give it. */
export function useMenu<Element extends HTMLElement>(props: MenuProps): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    return openMenu({
      element: ref.current,
      closesOnPause: latest.current.closesOnPause,
      waryUntil: latest.current.wary ? performance.now() + WARY_FOR : 0,
      get onBack() {
        return latest.current.onBack;
      },
    });
  }, []);
  useEffect(recoverFocus);
  return ref;
}
