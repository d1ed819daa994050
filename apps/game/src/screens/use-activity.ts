import type { Activity } from '@longbar/platform';
import { useEffect } from 'react';
import { platform } from '../platform';

/** Tells the platform what the player is doing, for as long as a screen is showing. */
export function useActivity(activity: Activity): void {
  useEffect(() => {
    platform.setActivity(activity);
    return () => platform.setActivity('menu');
  }, [activity]);
}
