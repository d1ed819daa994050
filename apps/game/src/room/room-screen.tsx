import { type ClientRound, isBetweenGames, seatOf } from '@longbar/match';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Confirm } from '../ui/confirm';
import { Ribbon } from '../ui/layer';
import type { SettingsComponent } from '../ui/screen';
import { useActivity, useServices } from '../ui/services';
import { Lobby } from './lobby';
import { MatchScreen } from './match-screen';
import { OutOfRoom } from './out-of-room';
import type { RoomSession } from './room-session';

interface Props {
  session: RoomSession;
  Settings: SettingsComponent;
  onLeft(): void;
}

export function RoomScreen({ session, Settings, onLeft }: Props): ReactElement | null {
  const { t } = useTranslation();
  const { client, endpoint } = session;
  const { sound } = useServices();
  const status = useSyncExternalStore(client.subscribe, () => client.status);
  const { membership } = client;
  const out = client.outBecause !== null;
  /** The game that the player saw being played, and has not yet turned away from. */
  const [watched, setWatched] = useState<ClientRound | null>(null);
  /** The phase in which the player asked to leave. The question lapses with it. */
  const [askedIn, setAskedIn] = useState<string | null>(null);
  const confirming = !out && askedIn === membership?.room.phase.kind;
  if (askedIn && !confirming) setAskedIn(null);
  const running = membership !== null && !isBetweenGames(membership.room);
  const [inSettings, setInSettings] = useState(false);
  const onSettings = (): void => {
    session.interrupt();
    setInSettings(true);
  };
  if (running && watched !== membership.shown) {
    setWatched(membership.shown);
    // The player's own game must not start behind the settings.
    if (client.isLive) setInSettings(false);
  }
  useEffect(() => sound.warmUp(), [sound]);

  const leave = (): void => {
    onLeft();
    void session.leave();
  };
  const closesRoom =
    endpoint.kind === 'hosted' && membership?.room.members.some(({ id, cpu }) => id !== membership.id && !cpu);
  const inSeries =
    membership !== null &&
    seatOf(membership.room, membership.id) !== null &&
    (running || membership.room.wins.some(Boolean));
  const costly = !out && (closesRoom || inSeries);
  const inMatch = costly && (running || inSeries);
  useActivity(out ? 'menu' : inMatch ? 'match' : running ? 'playing' : closesRoom ? 'hosting' : 'lobby');
  const askToLeave = (): void => setAskedIn(membership?.room.phase.kind ?? null);
  const onLeave = costly ? askToLeave : leave;

  let screen: ReactElement | null = null;
  const onShow = watched !== null && watched === membership?.shown;
  if (onShow) {
    const props = {
      session,
      membership,
      shown: watched,
      busy: confirming || inSettings,
      covered: inSettings,
      onLeave,
      onSettings,
    };
    screen = <MatchScreen key={watched.round.id} {...props} onLobby={() => setWatched(null)} />;
  } else if (out) {
    screen = <OutOfRoom client={client} onLeave={leave} />;
  } else if (membership && endpoint.kind !== 'local') {
    screen = (
      <Lobby
        session={session}
        membership={membership}
        onLeave={onLeave}
        onEscape={askToLeave}
        onSettings={onSettings}
      />
    );
  }
  return (
    <>
      {(!inSettings || onShow) && screen}
      {inSettings && <Settings onBack={() => setInSettings(false)} />}
      {status.kind === 'reconnecting' && !out && (
        <Ribbon text={t(status.hostSeemsGone ? 'room.hostSeemsGone' : 'room.reconnecting')} />
      )}
      {confirming && (
        <Confirm
          question={t(closesRoom ? 'room.closeTitle' : costly ? 'room.leaveTitle' : 'confirm.leave')}
          warning={costly ? t(closesRoom ? 'room.closeWarning' : 'room.leaveWarning') : undefined}
          cancelLabel={t('shell.stay')}
          confirmLabel={t('room.leave')}
          onCancel={() => setAskedIn(null)}
          onConfirm={leave}
        />
      )}
    </>
  );
}
