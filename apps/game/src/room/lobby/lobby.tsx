import { matchOf, scheduleOf } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PagedNames } from '../../events/paged-names';
import { linesOf } from '../../events/standings';
import { Button } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm';
import { UnboundWarning } from '../../ui/hints';
import { Screen, Tabs } from '../../ui/screen';
import { Calls } from '../people/calls';
import { PeopleHere } from '../people/people-here';
import type { RoomProps } from '../room-props';
import { describeNextHere, hasGamesLeft, isEntrant } from '../session/next-up';
import type { RoomPage } from '../session/screen-choice';
import { Guests } from './guests';
import { HostLine } from './host-line';
import { Invitation } from './invitation';
import styles from './lobby.module.css';
import { MainButton } from './place-buttons';
import { OptionsList } from './room-facts';
import { OpenMatches, People } from './room-lists';
import { SeatCards } from './seat-cards';
import { SeriesEnd } from './series-end';

interface Props extends RoomProps {
  onLeave(): void;
  onEscape(): void;
  onOpen(page: RoomPage): void;
  onWatch(match: string): void;
}

export function Lobby({ session, membership, onLeave, onEscape, onOpen, onWatch }: Props): ReactElement {
  const { t } = useTranslation();
  const [inGuests, setInGuests] = useState(false);
  const { room, id, event } = membership;
  const { client } = session;
  const props = { session, membership };
  const isHost = room.host === id;
  const { matches } = room;
  const own = matchOf(room, id);
  const entered = isEntrant(membership);
  const onlyPair = room.progress === 'open' && matches.length === 1 ? matches[0] : undefined;
  const next = own ?? matches.find(({ players }) => players.some((each) => session.person(each ?? undefined)));
  const faceOff = next && !next.race ? next : onlyPair;
  const isParty = !onlyPair || room.members.length > 2;
  const rows = (faceOff ? 4 : 7) - (room.stations.length > 0 || session.people.length > 1 ? 1 : 0);
  const mayStart = isHost && room.progress === 'gathering';
  const standings = linesOf(t, event, scheduleOf(event).standings).map(({ place: _, ...line }) => line);
  return (
    <Screen
      title={room.options.plan.title || t('room.lobby')}
      onBack={onLeave}
      onEscape={onEscape}
      backLabel={t('room.leave')}
      actions={
        <>
          {mayStart && (
            <Button
              first
              disabled={room.queue.length < 2}
              onPress={() => client.send({ type: 'event', action: 'start' })}
            >
              {t('menu.start')}
            </Button>
          )}
          <MainButton {...props} readyLabel={t('room.ready')} takesFocus />
          {(!own || own.players.includes(null)) && !mayStart && (
            <Button onPress={() => onOpen('warm-up')}>{t('room.warmUp')}</Button>
          )}
          {(own || hasGamesLeft(membership)) && !own?.playing && (
            <ConfirmButton
              question={t(entered ? 'confirm.withdraw' : 'confirm.watch')}
              warning={t(entered ? 'confirm.withdrawWarning' : 'confirm.watchWarning')}
              harmless={!entered && !own?.wins.some(Boolean)}
              onConfirm={() => client.send({ type: 'seat', wanted: false })}
            >
              {t(entered ? 'room.withdraw' : 'room.watch')}
            </ConfirmButton>
          )}
          {isHost && <Button onPress={() => onOpen('options')}>{t('room.options')}</Button>}
          {isHost && <Button onPress={() => onOpen('organise')}>{t('organise.title')}</Button>}
          {isHost && <Button onPress={() => setInGuests(true)}>{t('room.guests')}</Button>}
          {!isHost && room.owner === id && (
            <Button onPress={() => client.send({ type: 'host', member: id })}>{t('room.takeHost')}</Button>
          )}
          <Button onPress={() => onOpen('settings')}>{t('home.settings')}</Button>
        </>
      }
    >
      <div className={styles.lobby} data-party={isParty}>
        <div>
          {isParty && (
            <p className="warning" role="status">
              {describeNextHere(t, session.memberships)}
            </p>
          )}
          <div className={styles.here}>
            <HostLine room={room} own={id} />
            {room.claimable.length > 0 && (
              <Button className="tab" onPress={() => onOpen('claim')}>
                {t('claim.pick')}
              </Button>
            )}
            <PeopleHere {...props} />
          </div>
          <Calls room={room} />
          {faceOff && <SeatCards {...props} match={faceOff} />}
          {next && <UnboundWarning rules={room.options.rules} />}
          {room.stopped && <p className="warning">{t(`room.${room.stopped}`)}</p>}
          <SeriesEnd room={room} />
          {isParty ? (
            <Tabs
              tabs={{
                people: <People {...props} rows={rows} />,
                matches: (
                  <OpenMatches {...props} rows={rows - 1} onPick={({ key }) => key !== own?.key && onWatch(key)} />
                ),
                rules: <OptionsList options={room.options} />,
              }}
              focusInside
              text={(tab) => t(`room.tabs.${tab}`)}
              beside={
                standings.length > 0 && (
                  <Button className="tab" onPress={() => onOpen('table')}>
                    {t('event.tabs.table')}
                  </Button>
                )
              }
            />
          ) : (
            <div className="columns">
              <OptionsList options={room.options} />
              {standings.length > 0 && (
                <section>
                  <h2>{t('room.standings')}</h2>
                  <PagedNames lines={standings} rows={4} single />
                </section>
              )}
            </div>
          )}
        </div>
        {session.endpoint.invitations && <Invitation {...props} addresses={session.endpoint.invitations} />}
      </div>
      {inGuests && isHost && <Guests {...props} onClose={() => setInGuests(false)} />}
    </Screen>
  );
}
