import type { Surroundings } from '@longbar/match';
import type { Activity, Platform } from '@longbar/platform';
import { useStore } from '@nanostores/react';
import type { ReadableAtom, WritableAtom } from 'nanostores';
import { createContext, useContext, useEffect } from 'react';
import { fitMenu } from '../board/scale';
import type { Display } from '../board/stage';
import type { Devices } from '../input/devices';
import type { Loop } from '../loop/loop';
import type { Sound } from '../sound/sound';
import type { Settings } from '../storage/settings';
import type { TabMemory } from '../storage/stays';
import type { Stores } from '../storage/stores';
import type { Notices } from '../text/notices';
import type { Environment } from './environment';
import type { Menus } from './menus';

/** Made once, in `app/`. Screens get them from the context, and plain logic as an argument. */
export interface Services extends Stores {
  platform: Platform;
  /** What the screens on show are doing, once for each `useActivity`. The platform hears of every change. */
  activities: WritableAtom<readonly Activity[]>;
  surroundings: Surroundings;
  notices: Notices;
  devices: Devices;
  loop: Loop;
  sound: Sound;
  menus: Menus;
  tab: TabMemory;
  environment: ReadableAtom<Environment>;
  /** What each physical key prints in the player's layout. */
  keyLabels: ReadableAtom<ReadonlyMap<string, string>>;
}

export const ServicesContext = createContext<Services | null>(null);

/** Renders again when another person is chosen, whose stores the services then hold. */
export function useServices(): Services {
  const services = useContext(ServicesContext) as Services;
  useStore(services.people.currentStores);
  return services;
}

export function useSettings(): [Settings, change: (change: Partial<Settings>) => void] {
  const { settings } = useServices();
  return [useStore(settings.store), (change) => settings.update((before) => ({ ...before, ...change }))];
}

export function useDisplay(): Display {
  return { ...useSettings()[0], ...useStore(useServices().environment) };
}

/** Whether menus have their upright layout. */
export function useNarrow(): boolean {
  return fitMenu(useStore(useServices().environment).view).narrow;
}

/** Tells the platform and the audio device what the player is doing, for as long as a screen is showing. */
export function useActivity(activity: Activity | null): void {
  const { activities, sound } = useServices();
  useEffect(() => {
    if (!activity) return undefined;
    activities.set([...activities.get(), activity]);
    const letSleep = activity === 'playing' || activity === 'match' ? sound.stayAwake() : undefined;
    return () => {
      activities.set(activities.get().filter((_, index, all) => index !== all.indexOf(activity)));
      letSleep?.();
    };
  }, [activities, sound, activity]);
}
