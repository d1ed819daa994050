import type { ReactElement } from 'react';
import { NoticeBoard } from './menu/notice-board';
import { type Route, route } from './route';
import { Home } from './screens/home';
import { Records } from './screens/records/records';
import { ReplayList } from './screens/records/replay-list';
import { ReplayViewer } from './screens/records/replay-viewer';
import { RoomScreen } from './screens/room/room-screen';
import { SettingsScreen } from './screens/settings/settings-screen';
import { HostSetup } from './screens/setup/host-setup';
import { Join } from './screens/setup/join';
import { SoloSetup } from './screens/setup/solo-setup';
import { VersusSetup } from './screens/setup/versus-setup';
import { SoloScreen } from './screens/solo/solo-screen';
import { useSignal } from './signal';
import { allSaved } from './stored/files';

const MENUS = {
  solo: SoloSetup,
  versus: VersusSetup,
  host: HostSetup,
  join: Join,
  replays: ReplayList,
  records: Records,
  settings: SettingsScreen,
};

function screenFor(place: Route): ReactElement {
  switch (place.screen) {
    case 'home':
      return <Home from={place.from} />;
    case 'game':
      return <SoloScreen key={place.game.id} game={place.game} />;
    case 'room':
      return <RoomScreen party={place.party} />;
    case 'viewer':
      return <ReplayViewer key={place.replay.date} replay={place.replay} />;
    default: {
      const Menu = MENUS[place.screen];
      return <Menu />;
    }
  }
}

export function App(): ReactElement {
  return (
    <>
      {screenFor(useSignal(route))}
      <NoticeBoard />
    </>
  );
}

/** Before the app closes: the game in progress is kept, and the room is told. */
export async function leaveEverything(): Promise<void> {
  const place = route.value;
  if (place.screen === 'game') await place.game.save();
  if (place.screen === 'room') await place.party.leave();
  await allSaved();
}
