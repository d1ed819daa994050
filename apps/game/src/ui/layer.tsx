import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { fitMenu, isLegible, scaledStyle } from '../board/scale';
import type { Menu } from './menus';
import { useServices } from './services';
import './layers.css';
import './touch.css';

/** A sheet over the whole window, at the menus' whole-pixel scale. */
export function Layer({ className, children }: { className: string | undefined; children: ReactNode }): ReactElement {
  const { view } = useStore(useServices().environment);
  const { scale, narrow } = fitMenu(view);
  return createPortal(
    <div
      className={`layer ${className}`}
      data-narrow={narrow}
      data-legible={isLegible('menu', scale, view)}
      style={scaledStyle(scale, view)}
    >
      {children}
    </div>,
    document.body,
  );
}

export type MenuProps = Omit<Menu, 'element'>;

/** Makes an element a menu for as long as it is shown. Returns the `ref` to give it. */
export function useMenu<Element extends HTMLElement>(props: MenuProps): RefObject<Element | null> {
  const { menus } = useServices();
  const ref = useRef<Element>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    return menus.open({
      element: ref.current,
      players: latest.current.players,
      get worker() {
        return latest.current.worker;
      },
      guarded: latest.current.guarded,
      get onBack() {
        return latest.current.onBack;
      },
    });
  }, [menus]);
  useEffect(menus.recoverFocus);
  return ref;
}

/** A line of news along the bottom of the window, which takes no input from the game. */
export function Ribbon({ text }: { text: string }): ReactElement {
  return (
    <Layer className="ribbon">
      <p className="panel" role="alert">
        {text}
      </p>
    </Layer>
  );
}
