import type { Replay } from '@longbar/match';
import type { OpenedFile } from '@longbar/platform';
import { atom } from 'nanostores';
import { returnToRoom } from '../room/endpoints';
import type { RoomSession } from '../room/room-session';
import type { SoloGame } from '../solo/solo-game';
import type { Handover } from '../storage/stays';
import { flushStores } from '../storage/stores';
import type { Services } from '../ui/services';

export type MenuName = 'solo' | 'versus' | 'host' | 'join' | 'replays' | 'records' | 'settings';

export type Route =
  /** `from` is the menu that the player has just left, which keeps the focus. */
  | { screen: 'home'; from?: MenuName }
  | { screen: MenuName }
  | { screen: 'game'; game: SoloGame }
  | { screen: 'room'; session: RoomSession }
  | { screen: 'viewer'; replay: Replay };

/** Which screen is showing. */
export class Router {
  readonly route = atom<Route>({ screen: 'home' });

  constructor(readonly services: Services) {}

  /** Adds the file to the replays, and shows it unless that would interrupt a game. */
  readonly openReplayFile = async (file: OpenedFile): Promise<void> => {
    const { replays, surroundings, notices } = this.services;
    const replay = await replays.import(file, surroundings.secret());
    if (!replay) return;
    const { screen } = this.route.get();
    if (screen === 'game' || screen === 'room')
      notices.post('replay', (t) => t('replays.imported', { name: file.name }));
    else this.route.set({ screen: 'viewer', replay });
  };

  /** The player may have gone into another game while the room was being called. */
  readonly returnToRoom = async (handover: Handover): Promise<void> => {
    const session = await returnToRoom(this.services, handover);
    const { screen } = this.route.get();
    if (screen === 'game' || screen === 'room') await session?.leave();
    else if (session) this.route.set({ screen: 'room', session });
  };

  /** Before the page goes: the game in progress is kept. A room is told only if the player has `chosen` to quit. */
  readonly leave = async (chosen: boolean): Promise<void> => {
    const route = this.route.get();
    if (route.screen === 'game') await route.game.save();
    if (route.screen === 'room') await (chosen ? route.session.quit() : route.session.suspend());
    await flushStores(this.services);
  };
}
