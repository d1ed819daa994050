import {
  hasBegun,
  isOver,
  isQualifying,
  isWindowKey,
  type Membership,
  matchOf,
  memberOf,
  raceOf,
} from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EventScreen } from '../events/event-screen';
import type { GameChoices } from '../storage/settings';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Ribbon } from '../ui/layer';
import { type ReviewComponent, ReviewContext, type ViewerComponent } from '../ui/review-button';
import { type SettingsComponent, UnaskedContext } from '../ui/screen';
import { useActivity, useServices } from '../ui/services';
import { Lobby } from './lobby/lobby';
import { MatchScreen } from './match/match-screen';
import { OutOfRoom } from './match/out-of-room';
import { RoomOptions } from './options/room-options';
import { Organiser } from './organiser/organiser';
import { Claim, Consent } from './people/claim';
import { type ControlsComponent, StationScreen } from './people/station-screen';
import { borrowReplay } from './session/event-recorder';
import { describeCosts, leavingCosts } from './session/leaving-cost';
import { callOf, hasGamesLeft } from './session/next-up';
import type { RoomSession } from './session/room-session';
import { arriving, following, type RoomFacts, type RoomPage, type RoomPlace, screenAt } from './session/screen-choice';
import { isOwnAttempt } from './session/window-play';
import { AttemptScreen } from './window/attempt-screen';
import { WindowScreen } from './window/window-screen';

interface Props {
  session: RoomSession;
  Settings: SettingsComponent;
  /** A game alone, for someone who waits. */
  WarmUp: ComponentType<{ choices: GameChoices; Settings: SettingsComponent; onBack(): void }>;
  Review: ReviewComponent;
  Controls: ControlsComponent;
  Viewer: ViewerComponent;
  onLeft(): void;
}

function factsOf(session: RoomSession, membership: Membership): RoomFacts {
  const { client, endpoint } = session;
  const { memberships, viewer, station } = session.people;
  const { id, event } = membership;
  const viewed = viewer.client.membership ?? membership;
  const { room } = viewed;
  const calls = station ? [station.match && [station.match, station.guests].join()] : memberships.map(callOf);
  const isLocal = endpoint.kind === 'local';
  // A race that the host has struck has no places to show, nor has someone else's game in a window.
  const isStruck =
    room.round?.phase.kind === 'ranked' && !raceOf(event, room.round.id) && !isOwnAttempt(room.round, viewed.id);
  const round = isStruck ? null : room.round;
  return {
    round: round?.id ?? null,
    phase: round?.phase.kind ?? null,
    running: round !== null && !isOver(round),
    playing: viewer.client.isLive,
    call: isLocal ? '' : calls.filter(Boolean).join(' '),
    finished: room.progress === 'finished',
    isHost: room.host === id,
    isOut: client.outBecause !== null,
    isStation: station !== undefined,
    isArriving: memberships.some((each) => memberOf(each.room, each.id)?.arriving),
    isQualifying: isQualifying(event),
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
  useStore(props.session.changes);
  return client.membership && <InRoom {...props} membership={client.membership} />;
}

function InRoom({
  session,
  membership,
  Settings,
  WarmUp,
  Review,
  Viewer,
  Controls,
  onLeft,
}: Props & { membership: Membership }): ReactElement {
  const { t } = useTranslation();
  const { sound } = useServices();
  const { client, endpoint } = session;
  const { id, room, event } = membership;
  const viewed = session.people.viewer.client.membership ?? membership;
  const [place, change] = usePlace(factsOf(session, membership));
  const { page, opened, leaving } = place;
  const { call, running, finished, isHost, isOut, isLocal, isStation } = place.facts;
  useEffect(() => {
    if (call) sound.play('call');
  }, [sound, call]);
  useEffect(() => sound.warmUp(), [sound]);

  const device = { runsRoom: endpoint.kind === 'hosted', isLocal, isStation };
  const costs = isOut ? [] : leavingCosts(session.people.memberships, device);
  const [cost] = costs;
  const inSeries = session.people.memberships.some((each) => hasBegun(matchOf(room, each.id)) || hasGamesLeft(each));
  // A host who quits can carry on with the room later, so only a running game is at stake.
  const inMatch = cost === 'room' ? costs.includes('duel') : cost !== undefined && (running || inSeries);
  useActivity(isOut ? null : cost === 'room' ? 'hosting' : 'lobby');
  useActivity(inMatch ? 'match' : running && !isOut ? 'playing' : null);
  const leave = (): void => {
    onLeft();
    void session.leave();
  };
  const askToLeave = (): void => change({ leaving: true });
  const onLeave = cost ? askToLeave : leave;
  const close = (): void => change({ page: null });
  const open = (next: RoomPage): void => {
    session.interrupt();
    change({ page: next });
  };
  const watch = (match: string | null): void => {
    change({
      watched: null,
      dismissed: match ? null : (room.round?.id ?? null),
      ...(isWindowKey(match) && { page: null }),
    });
    session.people.watch(match);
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
        const {
          shown,
          room: { round },
        } = viewed;
        if (!shown || !round) return null;
        if (shown.own && isOwnAttempt(round, viewed.id))
          return (
            <AttemptScreen
              key={shown.round.id}
              {...{ session, shown, round, ...actions, ...state }}
              own={shown.own}
              membership={viewed}
            />
          );
        return (
          <MatchScreen key={shown.round.id} {...{ session, shown, round, ...actions, ...state }} membership={viewed} />
        );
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
            replayOf={session.people.all[0]?.records?.recorder.replayOf}
            borrowReplay={(game) => borrowReplay(client, game)}
            onWatch={(replay) => change({ opened: { screen: 'viewer', replay } })}
          />
        );
      }
      case 'claim':
        return <Claim {...props} onClose={close} onLeave={onLeave} />;
      case 'station':
        return <StationScreen {...props} Controls={Controls} onOpen={open} />;
      case 'window':
        return (
          <WindowScreen
            {...props}
            onLeave={onLeave}
            onEscape={session.people.station ? close : askToLeave}
            onOpen={open}
          />
        );
      case 'lobby':
        return (
          <Lobby
            {...props}
            onLeave={onLeave}
            onEscape={session.people.station || isQualifying(event) ? close : askToLeave}
            onOpen={open}
            onWatch={watch}
          />
        );
      case null:
        return null;
    }
  }

  return (
    <>
      <ReviewContext value={(replay) => change({ opened: { screen: 'review', replay } })}>
        <UnaskedContext value={place.unasked}>{screen()}</UnaskedContext>
      </ReviewContext>
      {page === 'settings' && <Settings onBack={close} />}
      {client.status.kind === 'reconnecting' && !isOut && (
        <Ribbon text={t(client.status.hostSeemsGone ? 'room.hostSeemsGone' : 'room.reconnecting')} />
      )}
      {isHost && !isOut && !leaving && !session.people.all.some((person) => person.client.isLive) && (
        <Consent {...{ session, membership }} />
      )}
      {leaving && (
        <Confirm
          question={t(
            cost === 'room' ? 'room.closeTitle' : cost === 'series' || isLocal ? 'room.leaveTitle' : 'confirm.leave',
          )}
          warning={describeCosts(t, costs)}
          cancelLabel={t('shell.stay')}
          confirmLabel={t('room.leave')}
          onCancel={() => change({ leaving: false })}
          onConfirm={leave}
        />
      )}
    </>
  );
}
