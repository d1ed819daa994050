import type { Replay } from '@longbar/match';
import type { Party } from './play/party';
import type { SoloGame } from './play/solo-game';
import { Signal } from './signal';

export type MenuName = 'solo' | 'versus' | 'host' | 'join' | 'replays' | 'records' | 'settings';

export type Route =
  /** `from` is the menu that the player has just left, which keeps the focus. */
  | { screen: 'home'; from?: MenuName }
  | { screen: MenuName }
  | { screen: 'game'; game: SoloGame }
  | { screen: 'room'; party: Party }
  | { screen: 'viewer'; replay: Replay };

/** Which screen is showing. */
export const route = new Signal<Route>({ screen: 'home' });

export function goHome(from: MenuName): void {
  route.set({ screen: 'home', from });
}
