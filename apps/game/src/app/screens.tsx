// Every screen but the title. The launch does not wait for this file, which loads as soon as the title shows.
import type { Recording } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import type { ReactElement } from 'react';
import { SoloGame } from '../play/solo-game';
import { Records } from '../records/records';
import { ExportDialog } from '../replays/export-dialog';
import { ImportButton } from '../replays/import-button';
import { ReplayList } from '../replays/replay-list';
import { FIRST_PLACE, type ListPlace } from '../replays/replay-order';
import { ReplayViewer } from '../replays/replay-viewer';
import { HostSetup } from '../room/entry/host-setup';
import { Join } from '../room/entry/join';
import { VersusSetup } from '../room/entry/versus-setup';
import { RoomScreen } from '../room/room-screen';
import type { RoomSession } from '../room/session/room-session';
import { ControlsDialog } from '../settings/controls';
import { SettingsScreen } from '../settings/settings-screen';
import { SoloScreen } from '../solo/solo-screen';
import { SoloSetup } from '../solo/solo-setup';
import { WarmUp } from '../solo/warm-up';
import { RegradeContext } from '../ui/review-button';
import { LazyReview, lazyRegrade } from './lazy-review';
import type { MenuName, ScreenRoute, ScreenRouter } from './router';

const WAY_BACK = { joined: 'join', hosted: 'host', local: 'versus' } as const;

/** Where the player was before opening a replay, to come back to afterwards. */
export interface Places {
  replays?: ListPlace;
  /** The id of the high score, or of the event. */
  records?: string;
}

/** Features do not import each other, so this function joins their screens. */
export function screenFor(
  route: Exclude<ScreenRoute, { screen: 'home' }>,
  router: ScreenRouter,
  places: Places,
  remember: (change: Partial<Places>) => void,
): ReactElement {
  const go = router.route.set;
  const onBack = (): void => go({ screen: 'home', from: route.screen as MenuName });
  const onEnter = (session: RoomSession): void => go({ screen: 'room', session });
  const watch = (replay: Replay): void => go({ screen: 'viewer', replay, back: route });
  switch (route.screen) {
    case 'solo':
      return <SoloSetup onBack={onBack} onPlay={(game) => go({ screen: 'game', game, back: route })} />;
    case 'game':
      return (
        <SoloScreen
          key={route.game.id}
          game={route.game}
          onPlay={(game) => go({ ...route, game })}
          onWatch={watch}
          onQuit={() => go(route.back)}
          Settings={SettingsScreen}
        />
      );
    case 'practice':
      return (
        <RegradeContext value={lazyRegrade}>
          <route.Screen
            place={route.place}
            onPlace={(place) => go({ ...route, place })}
            onWatch={watch}
            onBack={onBack}
            Settings={SettingsScreen}
          />
        </RegradeContext>
      );
    case 'race':
      return (
        <route.Screen
          race={route.race}
          onRace={(race) => go({ ...route, race })}
          onWatch={watch}
          onBack={() => go(route.back)}
          Settings={SettingsScreen}
          Export={ExportDialog}
        />
      );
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
          WarmUp={WarmUp}
          Review={LazyReview}
          Viewer={ReplayViewer}
          Controls={ControlsDialog}
          onLeft={() => go({ screen: WAY_BACK[route.session.endpoint.kind] })}
        />
      );
    case 'viewer': {
      const onTakeOver = (recording: Recording, frame: number): void =>
        go({ screen: 'game', game: SoloGame.takeOver(router.services, { recording, frame }), back: route.back });
      return (
        <ReplayViewer
          key={route.replay.date}
          replay={route.replay}
          onBack={() => go(route.back)}
          onTakeOver={onTakeOver}
          onRace={(seat) => router.openRace(route.replay, route.back, seat)}
        />
      );
    }
    case 'review':
      return <LazyReview replay={route.replay} Settings={SettingsScreen} onBack={() => go(route.back)} />;
    case 'records':
      return (
        <Records
          watched={route.atReplays ? undefined : places.records}
          atReplays={route.atReplays}
          replays={
            <ReplayList
              place={places.replays ?? FIRST_PLACE}
              onPlace={(replays) => {
                remember({ replays });
                go({ screen: 'records', atReplays: true });
              }}
              onWatch={watch}
              onRace={(replay) => router.openRace(replay, route)}
            />
          }
          actions={<ImportButton onFile={router.openReplayFile} />}
          onBack={() => {
            remember({ records: undefined });
            onBack();
          }}
          onWatch={(replay, id) => {
            remember({ records: id });
            go({ screen: 'viewer', replay, back: { screen: 'records' } });
          }}
        />
      );
    case 'settings':
      return <SettingsScreen withPeople onBack={onBack} />;
  }
}
