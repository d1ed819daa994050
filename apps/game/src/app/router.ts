import type { Replay } from '@longbar/match';
import type { OpenedReplay } from '@longbar/platform';
import { atom } from 'nanostores';
import type { SoloGame } from '../play/solo-game';
import type { PracticePlace } from '../practice/place';
import type { PracticeScreen } from '../practice/practice-screen';
import type { KeptRace } from '../race/kept-race';
import type { RaceScreen } from '../race/race-screen';
import { importNgf } from '../replays/import-ngf';
import type { RoomSession } from '../room/session/room-session';
import type { Handover } from '../storage/stays';
import { flushStores } from '../storage/stores';
import type { Services } from '../ui/services';

export type MenuName = 'solo' | 'versus' | 'host' | 'join' | 'practice' | 'records' | 'settings';

export type ScreenRoute =
  /** `from` is the menu that the player has just left, which keeps the focus. */
  | { screen: 'home'; from?: MenuName }
  | { screen: Exclude<MenuName, 'practice' | 'records'> }
  | { screen: 'records'; atReplays?: boolean }
  /** `back` is where quitting leads. */
  | { screen: 'game'; game: SoloGame; back: ScreenRoute }
  | { screen: 'practice'; Screen: typeof PracticeScreen; place: PracticePlace }
  | { screen: 'race'; Screen: typeof RaceScreen; race: KeptRace; back: ScreenRoute }
  | { screen: 'room'; session: RoomSession }
  | { screen: 'viewer' | 'review'; replay: Replay; back: ScreenRoute };

function gameOn(route: ScreenRoute): SoloGame | KeptRace | undefined {
  if (route.screen === 'race') return route.race;
  if (route.screen === 'practice') return 'game' in route.place ? route.place.game : undefined;
  return route.screen === 'game' ? route.game : undefined;
}

/** Which screen is showing. */
export class ScreenRouter {
  readonly route = atom<ScreenRoute>({ screen: 'home' });

  constructor(readonly services: Services) {}

  private get isBusy(): boolean {
    return this.route.get().screen === 'room' || gameOn(this.route.get()) !== undefined;
  }

  /** Practice loads on first use, to keep the launch quick. In a browser, the room must still be there to serve it. */
  readonly openPractice = async (place: PracticePlace): Promise<void> => {
    const from = this.route.get();
    const loaded = await import('../practice/practice-screen').catch(() => null);
    if (!loaded) this.services.notices.post('practice', (t) => t('practice.notLoaded'));
    else if (this.route.get() === from) this.route.set({ screen: 'practice', Screen: loaded.PracticeScreen, place });
  };

  /** The race loads on first use, as practice does. `seat` is the game to race, if the player has chosen one. */
  readonly openRace = async (replay: Replay, back: ScreenRoute, seat?: number): Promise<void> => {
    const { services } = this;
    const from = this.route.get();
    const loaded = await Promise.all([import('../race/kept-race'), import('../race/race-screen')]).catch(() => null);
    const race = loaded?.[0].KeptRace.of(services, replay, seat);
    if (!loaded || !race) services.notices.post('race', (t) => t(loaded ? 'race.noPieces' : 'race.notLoaded'));
    else if (this.route.get() === from) this.route.set({ screen: 'race', Screen: loaded[1].RaceScreen, race, back });
  };

  /** Adds the file to the replays, and shows it unless that would interrupt a game. */
  readonly openReplayFile = async (file: OpenedReplay): Promise<void> => {
    const { replays, surroundings, notices } = this.services;
    const [replay, ...others] =
      'ngf' in file ? await importNgf(this.services, file) : [await replays.import(file, surroundings.secret())];
    if (!replay) return;
    const list = { screen: 'records', atReplays: true } as const;
    if (others.length > 0)
      notices.post('replay', (t) => t('imported.games', { name: file.name, games: others.length + 1 }));
    else if (this.isBusy) notices.post('replay', (t) => t('replays.imported', { name: file.name }));
    if (!this.isBusy) this.route.set(others.length > 0 ? list : { screen: 'viewer', replay, back: list });
  };

  /** The player may have started another game while the connection to the room was being made. */
  readonly returnToRoom = async (handover: Handover): Promise<void> => {
    const { returnToRoom } = await import('../room/session/endpoints');
    const session = await returnToRoom(this.services, handover);
    if (this.isBusy) await session?.leave();
    else if (session) this.route.set({ screen: 'room', session });
  };

  /** Saves the running game before the page closes. A room is told only if the player has `chosen` to quit. */
  readonly leave = async (chosen: boolean): Promise<void> => {
    const route = this.route.get();
    await gameOn(route)?.save();
    if (route.screen === 'room') await (chosen ? route.session.quit() : route.session.suspend());
    await flushStores(this.services);
  };
}
