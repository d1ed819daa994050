import { type ClientRound, isBetweenGames, openMatchOf, type Replay } from '@longbar/match';
import { type ComponentType, type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { EventScreen } from '../events/event-screen';
import type { GameChoices } from '../storage/settings';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Ribbon } from '../ui/layer';
import { type ReviewComponent, ReviewContext } from '../ui/review-button';
import type { SettingsComponent } from '../ui/screen';
import { useActivity, useServices } from '../ui/services';
import { Lobby, type RoomPage } from './lobby/lobby';
import { MatchScreen } from './match/match-screen';
import { OutOfRoom } from './match/out-of-room';
import { RoomOptions } from './options/room-options';
import { Organiser } from './organiser/organiser';
import { callOf, isEntrant } from './session/next-up';
import type { RoomSession } from './session/room-session';

interface Props {
  session: RoomSession;
  Settings: SettingsComponent;
  /** A game alone, for someone who waits. */
  WarmUp: ComponentType<{ choices: GameChoices; Settings: SettingsComponent; onBack(): void }>;
  Review: ReviewComponent;
  onLeft(): void;
}

/** Runs `onChange` during the render in which `value` is first seen to have changed. */
function useChange<Value>(value: Value, onChange: () => void): void {
  const [before, setBefore] = useState(value);
  if (before === value) return;
  setBefore(value);
  onChange();
}

export function RoomScreen({ session, Settings, WarmUp, Review, onLeft }: Props): ReactElement | null {
  const { t } = useTranslation();
  const { client, endpoint } = session;
  const { sound } = useServices();
  const status = useSyncExternalStore(client.subscribe, () => client.status);
  const { membership, event, shown } = client;
  const room = membership?.room;
  const out = client.outBecause !== null;
  const isLocal = endpoint.kind === 'local';
  const running = room !== undefined && !isBetweenGames(room);
  /** The game that the player saw being played, and has not yet turned away from; and the last that it did turn away from. */
  const [watched, setWatched] = useState<ClientRound | null>(null);
  const [dismissed, setDismissed] = useState<ClientRound | null>(null);
  const [page, setPage] = useState<RoomPage | null>(null);
  const [reviewed, setReviewed] = useState<Replay | null>(null);
  /** The phase in which the player asked to leave. The question lapses with it. */
  const [askedIn, setAskedIn] = useState<string | null>(null);
  const confirming = !out && askedIn === room?.phase.kind;
  if (askedIn && !confirming) setAskedIn(null);
  // Someone else's game does not take a member away from a page. Its own must not start behind one.
  if (running && watched !== shown && (client.isLive || (dismissed !== shown && !page && !reviewed))) {
    setWatched(shown);
    setReviewed(null);
    setPage(null);
  }
  const isHost = room?.host === membership?.id;
  if (page && ((out && page !== 'settings') || (!isHost && (page === 'options' || page === 'organise')))) setPage(null);

  const call = membership && !isLocal ? callOf(membership) : '';
  useEffect(() => {
    if (call) sound.play('call');
  }, [sound, call]);
  useChange(call, () => call && (page === 'warm-up' || page === 'table') && setPage(null));
  const onShow = watched !== null && watched === shown;
  useChange(room?.progress === 'finished' && !onShow && !isLocal, () => {
    if (room?.progress === 'finished' && !onShow && !page) setPage('table');
    else if (page === 'table') setPage(null);
  });
  useEffect(() => sound.warmUp(), [sound]);

  const leave = (): void => {
    onLeft();
    void session.leave();
  };
  const closesRoom = endpoint.kind === 'hosted' && room?.members.some(({ id, cpu }) => id !== membership?.id && !cpu);
  const own = membership && openMatchOf(membership.room, membership.id);
  const inSeries = Boolean(own?.playing || own?.wins.some(Boolean) || (membership && isEntrant(membership, event)));
  const costly = !out && (closesRoom || inSeries);
  const inMatch = costly && (running || inSeries);
  useActivity(
    out ? 'menu' : inMatch ? 'match' : running || page === 'warm-up' ? 'playing' : closesRoom ? 'hosting' : 'lobby',
  );
  const askToLeave = (): void => setAskedIn(room?.phase.kind ?? null);
  const onLeave = costly ? askToLeave : leave;
  const close = (): void => setPage(null);
  const open = (next: RoomPage): void => {
    session.interrupt();
    setPage(next);
  };
  const watch = (match: string | null): void => {
    setWatched(null);
    setDismissed(match ? null : shown);
    client.send({ type: 'watch', match });
  };

  function screen(): ReactElement | null {
    if (!membership) return null;
    const props = { session, membership };
    if (reviewed) return <Review replay={reviewed} Settings={Settings} onBack={() => setReviewed(null)} />;
    if (onShow) {
      const covered = page === 'settings';
      const actions = { onLeave, onSettings: () => open('settings'), onLobby: () => watch(null) };
      return (
        <MatchScreen
          key={watched.round.id}
          {...props}
          {...actions}
          shown={watched}
          busy={confirming || covered}
          covered={covered}
        />
      );
    }
    if (page === 'settings') return null;
    if (out) return <OutOfRoom client={client} onLeave={leave} />;
    if (page === 'options') return <RoomOptions {...props} onClose={close} />;
    if (page === 'warm-up') return <WarmUp choices={membership.room.options} Settings={Settings} onBack={close} />;
    if (page === 'organise' && event) return <Organiser {...props} event={event} onClose={close} />;
    if (page === 'table' && event) {
      const again = isHost && room?.progress === 'finished' && (
        <Button onPress={() => client.send({ type: 'event', action: 'new' })}>{t('organise.newEvent')}</Button>
      );
      return (
        <EventScreen
          event={event}
          room={room?.id ?? ''}
          own={membership.id}
          actions={again}
          backLabel={t('room.lobby')}
          onBack={close}
        />
      );
    }
    return isLocal ? null : <Lobby {...props} onLeave={onLeave} onEscape={askToLeave} onOpen={open} onWatch={watch} />;
  }

  return (
    <>
      <ReviewContext value={setReviewed}>{screen()}</ReviewContext>
      {page === 'settings' && <Settings onBack={close} />}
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
