import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './fitted.module.css';

/** How much larger than the frame's lettering a panel's may be. */
const MOST_ZOOM = 2;

/**
 * A panel whose content is drawn as large as fits, and then stretched to fill it. `scale` is the stage's. Pixels stay
 * whole, unless that would halve the lettering.
 */
export function Fitted({
  scale,
  width,
  children,
}: {
  scale: number;
  width?: number;
  children: ReactNode;
}): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = holder.current as HTMLDivElement;
    const inner = outer.firstElementChild as HTMLDivElement;
    const fit = (): void => {
      inner.style.cssText = '';
      const { offsetWidth: room, offsetHeight: height } = outer;
      const most = scale * Math.min(MOST_ZOOM, room / inner.offsetWidth, height / inner.offsetHeight);
      const zoom = (most < 2 ? most : Math.floor(most)) / scale;
      inner.style.cssText = `width: ${room / zoom}px; height: ${height / zoom}px; transform: scale(${zoom})`;
    };
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    return () => document.fonts.removeEventListener('loadingdone', fit);
  });
  return (
    <div className={`panel ${styles.fitted}`} style={width ? { flex: 'none', width } : undefined}>
      <div ref={holder}>
        <div>{children}</div>
      </div>
    </div>
  );
}
