import type { Recording } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { Records } from '../records/records';
import { ReplayList } from '../replays/replay-list';
import { ReplayViewer } from '../replays/replay-viewer';
import { HostSetup } from '../room/host-setup';
import { Join } from '../room/join';
import { RoomScreen } from '../room/room-screen';
import type { RoomSession } from '../room/room-session';
import { VersusSetup } from '../room/versus-setup';
import { SettingsScreen } from '../settings/settings-screen';
import { SoloGame } from '../solo/solo-game';
import { SoloScreen } from '../solo/solo-screen';
import { SoloSetup } from '../solo/solo-setup';
import { NoticeBoard } from '../ui/notice-board';
import { Home } from './home';
import type { MenuName, Route, Router } from './router';

const WAY_BACK = { joined: 'join', hosted: 'host', local: 'versus' } as const;

/** The features know nothing of each other. This joins their screens. */
function screenFor(route: Route, router: Router): ReactElement {
  const go = router.route.set;
  const onBack = (): void => go({ screen: 'home', from: route.screen as MenuName });
  const onPlay = (game: SoloGame): void => go({ screen: 'game', game });
  const onEnter = (session: RoomSession): void => go({ screen: 'room', session });
  switch (route.screen) {
    case 'home':
      return <Home from={route.from} onPick={(screen) => go({ screen })} />;
    case 'solo':
      return <SoloSetup onBack={onBack} onPlay={onPlay} />;
    case 'game': {
      const onQuit = (): void => go({ screen: route.game.origin ? 'replays' : 'solo' });
      return (
        <SoloScreen key={route.game.id} game={route.game} onPlay={onPlay} onQuit={onQuit} Settings={SettingsScreen} />
      );
    }
    case 'versus':
      return <VersusSetup onBack={onBack} onEnter={onEnter} />;
    case 'host':
      return <HostSetup onBack={onBack} onEnter={onEnter} />;
    case 'join':
      return <Join onBack={onBack} onEnter={onEnter} />;
    case 'room':
      return (
        <RoomScreen
          session={route.session}
          Settings={SettingsScreen}
          onLeft={() => go({ screen: WAY_BACK[route.session.endpoint.kind] })}
        />
      );
    case 'replays':
      return (
        <ReplayList
          onBack={onBack}
          onFile={router.openReplayFile}
          onWatch={(replay) => go({ screen: 'viewer', replay })}
        />
      );
    case 'viewer': {
      const onTakeOver = (recording: Recording, frame: number): void =>
        onPlay(SoloGame.takeOver(router.services, { recording, frame }));
      return (
        <ReplayViewer
          key={route.replay.date}
          replay={route.replay}
          onBack={() => go({ screen: 'replays' })}
          onTakeOver={onTakeOver}
        />
      );
    }
    case 'records':
      return <Records onBack={onBack} />;
    case 'settings':
      return <SettingsScreen onBack={onBack} />;
  }
}

export function App({ router }: { router: Router }): ReactElement {
  return (
    <>
      {screenFor(useStore(router.route), router)}
      <NoticeBoard />
    </>
  );
}
