import { useEffect, useRef } from 'react';

/** Tells, after a wait, whether the player is still at this part of the screen. */
export function useIsShown(): () => boolean {
  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => {
      shown.current = false;
    };
  }, []);
  return () => shown.current;
}
