import type { Platform } from '@longbar/platform';
import { Devices } from '../input/devices';
import { Loop } from '../loop/loop';
import { RefreshPacer } from '../loop/refresh-pacer';
import { createSound } from '../sound/sound';
import { randomId } from '../storage/random-id';
import { TabMemory } from '../storage/stays';
import { createStores } from '../storage/stores';
import { Notices } from '../text/notices';
import { followEnvironment } from '../ui/environment';
import { followKeyLabels } from '../ui/labels';
import { Menus } from '../ui/menus';
import type { Services } from '../ui/services';

export function createServices(platform: Platform, window: Window): Services {
  const notices = new Notices();
  const stores = createStores(platform.storage, notices);
  const keyLabels = followKeyLabels(window);
  const devices = new Devices(window);
  const loop = new Loop(window, devices.pollPads, platform.desktop ? new RefreshPacer() : undefined);
  const sound = createSound();
  stores.people.currentSettings.subscribe(({ musicVolume: music, effectsVolume: effects, muted }) =>
    sound.setVolumes({ music, effects, muted }),
  );
  return Object.assign(stores, {
    platform,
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
