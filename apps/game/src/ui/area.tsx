import { createContext, type ReactElement, useContext, useMemo } from 'react';
import { tileOf } from '../art/tiles';
import './area.css';

/** A part of the game with a backdrop and an accent colour of its own. `plain` has the grey wall. */
export type Area = 'solo' | 'practice' | 'together' | 'records' | 'plain';

/** `app/` says which area the route is in, so no screen has to. */
export const AreaContext = createContext<Area>('plain');

/** The area's backdrop, which covers its layer. While it is shown, `area.css` gives every menu the area's colours. */
export function Backdrop(): ReactElement {
  const area = useContext(AreaContext);
  const background = useMemo(() => (area === 'plain' ? 'var(--wall)' : `url(${tileOf(area)})`), [area]);
  return <div className="backdrop" data-area={area} style={{ background }} />;
}
