import type { Activity, Platform } from '@longbar/platform';
import { atom } from 'nanostores';
import { Devices } from '../input/devices';
import { Loop, type Painting } from '../loop/loop';
import { createSound } from '../sound/sound';
import { randomId } from '../storage/random-id';
import { TabMemory } from '../storage/stays';
import { createStores } from '../storage/stores';
import { Notices } from '../text/notices';
import { followEnvironment } from '../ui/environment';
import { followKeyLabels } from '../ui/labels';
import { Menus } from '../ui/menus';
import type { Services } from '../ui/services';

function paintingOn({ desktop }: Platform): Painting {
  if (!desktop) return 'next-refresh';
  return desktop.hasLowestLatency ? 'at-once' : 'once-a-refresh';
}

export function createServices(platform: Platform, window: Window): Services {
  const notices = new Notices();
  const stores = createStores(platform.storage, notices);
  const keyLabels = followKeyLabels(window);
  const devices = new Devices(window);
  const loop = new Loop(window, devices.pollPads, paintingOn(platform));
  const sound = createSound();
  stores.people.currentSettings.subscribe(({ musicVolume: music, effectsVolume: effects, muted }) =>
    sound.setVolumes({ music, effects, muted }),
  );
  const activities = atom<readonly Activity[]>([]);
  activities.listen((now) => platform.setActivities(now));
  return Object.assign(stores, {
    platform,
    activities,
    surroundings: {
      now: () => performance.now(),
      random: Math.random,
      secret: randomId,
      date: () => new Date().toISOString(),
    },
    notices,
    devices,
    loop,
    sound,
    menus: new Menus({ people: stores.people, platform, devices, sound }),
    environment: followEnvironment(window),
    tab: new TabMemory(() => window.sessionStorage),
    keyLabels,
  });
}
