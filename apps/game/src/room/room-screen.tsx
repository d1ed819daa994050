import { type ClientRound, isBetweenGames, seatOf } from '@longbar/match';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { describeDisconnect } from '../text/describe';
import { Button } from '../ui/button';
import { Ribbon } from '../ui/layer';
import { Dialog } from '../ui/screen';
import { useActivity, useServices } from '../ui/services';
import { Lobby } from './lobby';
import { MatchScreen } from './match-screen';
import type { RoomSession } from './room-session';

export function RoomScreen({ session, onLeft }: { session: RoomSession; onLeft(): void }): ReactElement | null {
  const { t } = useTranslation();
  const { client, endpoint } = session;
  const { sound } = useServices();
  const status = useSyncExternalStore(client.subscribe, () => client.status);
  const { membership } = client;
  /** The game that the player saw being played, and has not yet turned away from. */
  const [watched, setWatched] = useState<ClientRound | null>(null);
  /** The phase in which the player asked to leave. The question lapses with it. */
  const [askedIn, setAskedIn] = useState<string | null>(null);
  const confirming = status.kind !== 'gone' && askedIn === membership?.room.phase.kind;
  if (askedIn && !confirming) setAskedIn(null);
  const running = membership !== null && !isBetweenGames(membership.room);
  if (running && watched !== membership.shown) setWatched(membership.shown);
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
  const costly = status.kind !== 'gone' && (closesRoom || inSeries);
  useActivity(costly && (running || inSeries) ? 'match' : running && status.kind !== 'gone' ? 'playing' : 'menu');
  const onLeave = costly ? (): void => setAskedIn(membership?.room.phase.kind ?? null) : leave;

  let screen: ReactElement | null = null;
  if (membership?.shown && watched === membership.shown) {
    const props = { session, membership, shown: membership.shown, busy: confirming, onLeave };
    screen = <MatchScreen key={membership.shown.round.id} {...props} onLobby={() => setWatched(null)} />;
  } else if (status.kind === 'gone') {
    screen = (
      <Dialog title={t('room.over')} className="wall" onBack={leave} closeLabel={t('menu.back')}>
        <p role="alert">{describeDisconnect(t, status.cause)}</p>
      </Dialog>
    );
  } else if (membership && endpoint.kind !== 'local') {
    screen = <Lobby session={session} membership={membership} onLeave={onLeave} />;
  }
  return (
    <>
      {screen}
      {status.kind === 'reconnecting' && (
        <Ribbon text={t(status.hostSeemsGone ? 'room.hostSeemsGone' : 'room.reconnecting')} />
      )}
      {confirming && (
        <Dialog title={t(closesRoom ? 'room.closeTitle' : 'room.leaveTitle')} onBack={() => setAskedIn(null)}>
          <p>{t(closesRoom ? 'room.closeWarning' : 'room.leaveWarning')}</p>
          <div className="actions">
            <Button onPress={() => setAskedIn(null)}>{t('shell.stay')}</Button>
            <Button onPress={leave}>{t('room.leave')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
