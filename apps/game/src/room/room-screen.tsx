import { hasBegun, isOver, type Membership, matchOf, type Replay, raceOf } from '@longbar/match';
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
import { Lobby } from './lobby/lobby';
import { MatchScreen } from './match/match-screen';
import { OutOfRoom } from './match/out-of-room';
import { RoomOptions } from './options/room-options';
import { Organiser } from './organiser/organiser';
import { callOf, isEntrant } from './session/next-up';
import type { RoomSession } from './session/room-session';
import { arriving, following, type RoomFacts, type RoomPage, type RoomPlace, screenAt } from './session/screen-choice';

interface Props {
  session: RoomSession;
  Settings: SettingsComponent;
  /** A game alone, for someone who waits. */
  WarmUp: ComponentType<{ choices: GameChoices; Settings: SettingsComponent; onBack(): void }>;
  Review: ReviewComponent;
  Viewer: ComponentType<{ replay: Replay; onBack(): void }>;
  onLeft(): void;
}

function factsOf({ client, endpoint }: RoomSession, membership: Membership): RoomFacts {
  const { id, room, event } = membership;
  const isLocal = endpoint.kind === 'local';
  // A race that the host has struck has no places to show.
  const isStruck = room.round?.phase.kind === 'ranked' && !raceOf(event, room.round.id);
  const round = isStruck ? null : room.round;
  return {
    round: round?.id ?? null,
    phase: round?.phase.kind ?? null,
    running: round !== null && !isOver(round),
    playing: client.isLive,
    call: isLocal ? '' : callOf(membership),
    finished: room.progress === 'finished',
    isHost: room.host === id,
    isOut: client.outBecause !== null,
    isLocal,
  };
}

function usePlace(facts: RoomFacts): [RoomPlace, (change: Partial<RoomPlace>) => void] {
  const [kept, keep] = useState(() => arriving(facts));
  const place = JSON.stringify(facts) === JSON.stringify(kept.facts) ? kept : following(kept, facts);
  if (place !== kept) keep(place);
  return [place, (change) => keep((before) => following(before, before.facts, change))];
}

export function RoomScreen(props: Props): ReactElement | null {
  const { client } = props.session;
  useSyncExternalStore(client.subscribe, () => client.status);
  return client.membership && <InRoom {...props} membership={client.membership} />;
}

function InRoom({
  session,
  membership,
  Settings,
  WarmUp,
  Review,
  Viewer,
  onLeft,
}: Props & { membership: Membership }): ReactElement {
  const { t } = useTranslation();
  const { sound } = useServices();
  const { client, endpoint } = session;
  const { id, room, event, shown } = membership;
  const [place, change] = usePlace(factsOf(session, membership));
  const { page, opened, leaving } = place;
  const { call, running, finished, isHost, isOut } = place.facts;
  useEffect(() => {
    if (call) sound.play('call');
  }, [sound, call]);
  useEffect(() => sound.warmUp(), [sound]);

  const closesRoom = endpoint.kind === 'hosted' && room.members.some((member) => member.id !== id && !member.cpu);
  const inSeries = hasBegun(matchOf(room, id)) || isEntrant(membership);
  const costly = !isOut && (closesRoom || inSeries);
  const inMatch = costly && (running || inSeries);
  useActivity(
    isOut ? 'menu' : inMatch ? 'match' : running || page === 'warm-up' ? 'playing' : closesRoom ? 'hosting' : 'lobby',
  );
  const leave = (): void => {
    onLeft();
    void session.leave();
  };
  const askToLeave = (): void => change({ leaving: true });
  const onLeave = costly ? askToLeave : leave;
  const close = (): void => change({ page: null });
  const open = (next: RoomPage): void => {
    session.interrupt();
    change({ page: next });
  };
  const watch = (match: string | null): void => {
    change({ watched: null, dismissed: match ? null : place.facts.round });
    client.send({ type: 'watch', match });
  };

  function screen(): ReactElement | null {
    const props = { session, membership };
    switch (screenAt(place)) {
      case 'review':
        return opened && <Review replay={opened.replay} Settings={Settings} onBack={() => change({ opened: null })} />;
      case 'viewer':
        return opened && <Viewer replay={opened.replay} onBack={() => change({ opened: null })} />;
      case 'match': {
        const covered = page === 'settings';
        const actions = { onLeave, onSettings: () => open('settings'), onLobby: () => watch(null) };
        const state = { busy: leaving || covered, covered };
        if (!shown || !room.round) return null;
        return <MatchScreen key={shown.round.id} {...props} {...actions} {...state} shown={shown} round={room.round} />;
      }
      case 'out':
        return <OutOfRoom client={client} onLeave={leave} />;
      case 'options':
        return <RoomOptions {...props} onClose={close} />;
      case 'warm-up':
        return <WarmUp choices={room.options} Settings={Settings} onBack={close} />;
      case 'organise':
        return <Organiser {...props} onClose={close} />;
      case 'table': {
        const again = isHost && finished && (
          <Button onPress={() => client.send({ type: 'event', action: 'new' })}>{t('organise.newEvent')}</Button>
        );
        return (
          <EventScreen
            event={event}
            room={room.id}
            open={room.matches}
            own={id}
            actions={again}
            backLabel={t('room.lobby')}
            onBack={close}
            replayOf={session.recorder.replayOf}
            onWatch={(replay) => change({ opened: { screen: 'viewer', replay } })}
          />
        );
      }
      case 'lobby':
        return <Lobby {...props} onLeave={onLeave} onEscape={askToLeave} onOpen={open} onWatch={watch} />;
      case null:
        return null;
    }
  }

  return (
    <>
      <ReviewContext value={(replay) => change({ opened: { screen: 'review', replay } })}>{screen()}</ReviewContext>
      {page === 'settings' && <Settings onBack={close} />}
      {client.status.kind === 'reconnecting' && !isOut && (
        <Ribbon text={t(client.status.hostSeemsGone ? 'room.hostSeemsGone' : 'room.reconnecting')} />
      )}
      {leaving && (
        <Confirm
          question={t(closesRoom ? 'room.closeTitle' : costly ? 'room.leaveTitle' : 'confirm.leave')}
          warning={costly ? t(closesRoom ? 'room.closeWarning' : 'room.leaveWarning') : undefined}
          cancelLabel={t('shell.stay')}
          confirmLabel={t('room.leave')}
          onCancel={() => change({ leaving: false })}
          onConfirm={leave}
        />
      )}
    </>
  );
}
