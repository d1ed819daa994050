import { acceptReplayFiles } from '../replays/replay-files';
import { loadStores } from '../storage/stores';
import { followBackButton } from './browser/back-button';
import type { ScreenRouter } from './router';

/** The title shows while the player's files are still being read, so every listener is added before any wait. */
export async function startPlayer(router: ScreenRouter, window: Window): Promise<void> {
  const { services } = router;
  const { platform } = services;
  const loading = loadStores(services);
  acceptReplayFiles(platform, window, (file) => loading.then(() => router.openReplayFile(file)));
  window.addEventListener('pagehide', () => void router.leave(false));
  if (platform.desktop) platform.desktop.beforeQuit(router.leave);
  else {
    // A page that is going cannot read what another tab has saved, so it keeps up while it can.
    window.addEventListener('focus', () => void loadStores(services));
    followBackButton(window, services.menus.goBack);
    // A page that the browser restores from its history has lost its connections.
    window.addEventListener('pageshow', ({ persisted }) => persisted && window.location.reload());
  }
  await loading;
  const handover = services.tab.take();
  if (handover) void router.returnToRoom(handover);
}
