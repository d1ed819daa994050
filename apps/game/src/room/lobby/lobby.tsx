import { isFriendly, isQualifying, levelPickOf, type Match, matchOf, scheduleOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { showsBracket } from '../../events/bracket-parts';
import { Button } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm';
import { UnboundWarning } from '../../ui/hints';
import { useRows } from '../../ui/pages';
import { Screen, Tabs } from '../../ui/screen';
import { Calls } from '../people/calls';
import { PeopleHere } from '../people/people-here';
import type { RoomProps } from '../room-props';
import { describeNextHere, hasGamesLeft, isEntrant } from '../session/next-up';
import type { RoomPage } from '../session/screen-choice';
import { ComingGame } from './coming-game';
import { FriendlyButton } from './friendly-button';
import { HostLine } from './host-line';
import { Invitation } from './invitation';
import { LevelPick } from './level-pick';
import styles from './lobby.module.css';
import { onlyPairIn, pairingOfTwo } from './pairing';
import { MainButton } from './place-buttons';
import { awaitsStart, OptionsList } from './room-facts';
import { OpenMatches, People } from './room-lists';
import { SeatCards } from './seat-cards';
import { SeriesEnd } from './series-end';

/** The rows of people whose place the picture of the coming game takes. */
const ROWS_OF_GAME = 4;

interface Props extends RoomProps {
  onLeave(): void;
  onEscape(): void;
  onOpen(page: RoomPage): void;
  onWatch(match: string): void;
}

/** For a match or a party game of two, the lobby shows them face to face. Otherwise it lists people and matches. */
export function Lobby({ onLeave, onEscape, ...props }: Props): ReactElement {
  const { t } = useTranslation();
  const { session, membership, onOpen } = props;
  const { room, id } = membership;
  const ofTwo = pairingOfTwo(membership);
  // A station's guests have the station's own screen.
  const here = session.people.all.filter(({ records }) => records).flatMap(({ client }) => client.membership ?? []);
  const next = here.flatMap((each) => matchOf(room, each.id) ?? [])[0];
  const faceOff = ofTwo ?? (next && !next.race ? next : onlyPairIn(room));
  const picksLevel = next && levelPickOf(membership.event, next, room.options.level);
  const extraLines = [here.length > 1, picksLevel, room.stopped].filter(Boolean).length;
  const warmUp = ofTwo && next && <Button onPress={() => onOpen('warm-up')}>{t('room.warmUp')}</Button>;
  return (
    <Screen
      title={room.options.plan.title || t('room.lobby')}
      onBack={onLeave}
      onEscape={onEscape}
      backLabel={t('room.leave')}
      actions={
        <>
          {isQualifying(membership.event) && (
            <Button first onPress={onEscape}>
              {t('window.title')}
            </Button>
          )}
          <Actions {...props} isOfTwo={ofTwo !== undefined} />
        </>
      }
    >
      <div className={`fill ${styles.lobby}`} data-party={!ofTwo}>
        <div>
          {(!ofTwo || room.progress === 'gathering') && (
            <p className="warning" role="status">
              {describeNextHere(t, here)}
            </p>
          )}
          <div className={styles.host}>
            <HostLine room={room} own={id} />
            {room.claimable.length > 0 && !next && !session.people.station && (
              <Button className="tab" onPress={() => onOpen('claim')}>
                {t('claim.pick')}
              </Button>
            )}
          </div>
          {!faceOff && <Calls room={room} />}
          {faceOff && <SeatCards {...props} match={faceOff} isLarge={ofTwo !== undefined} inFreeSeat={warmUp} />}
          <LevelPick {...props} match={next} />
          {next && <UnboundWarning rules={room.options.rules} />}
          {room.stopped && <p className="warning">{t(`room.${room.stopped}`)}</p>}
          <SeriesEnd room={room} />
          {ofTwo ? (
            <ComingGame
              options={room.options}
              input={ofTwo.players.includes(id) ? session.people.withId(id)?.input : undefined}
            />
          ) : (
            <Lists {...props} own={next} rows={(faceOff ? 4 : room.stations.length > 0 ? 6 : 7) - extraLines} />
          )}
        </div>
        <Invitation {...props} />
      </div>
    </Screen>
  );
}

type PartProps = Omit<Props, 'onLeave' | 'onEscape'>;

function Lists({
  own,
  rows,
  onOpen,
  onWatch,
  ...props
}: PartProps & { own: Match | undefined; rows: number }): ReactElement {
  const { t } = useTranslation();
  const { id, room, event } = props.membership;
  const hasRoomForGame = room.members.length + ROWS_OF_GAME <= useRows(rows);
  return (
    <Tabs
      tabs={{
        people: (
          <>
            <People {...props} rows={rows} />
            {hasRoomForGame && <ComingGame options={room.options} input={props.session.people.withId(id)?.input} />}
          </>
        ),
        matches: <OpenMatches {...props} rows={rows - 1} onPick={({ key }) => key !== own?.key && onWatch(key)} />,
        rules: <OptionsList options={room.options} />,
      }}
      focusInside
      text={(tab) => t(`room.tabs.${tab}`)}
      beside={
        scheduleOf(event).standings.length > 0 && (
          <Button className="tab" onPress={() => onOpen('table')}>
            {t(showsBracket(event) ? 'event.tabs.bracket' : 'event.tabs.table')}
          </Button>
        )
      }
    />
  );
}

/** The host of two finds the rest under Organise, so that their lobby has five buttons. */
function Actions({ session, membership, onOpen, isOfTwo }: PartProps & { isOfTwo: boolean }): ReactElement {
  const { t } = useTranslation();
  const { room, id } = membership;
  const { client } = session;
  const isHost = room.host === id;
  const own = matchOf(room, id);
  const entered = isEntrant(membership);
  const mayStart = isHost && room.progress === 'gathering';
  const isEntered = awaitsStart(room, id);
  const isHostOfTwo = isOfTwo && isHost;
  const mayWarmUp = (isOfTwo ? isEntered : !own || own.players.includes(null)) && !mayStart && !session.people.station;
  const warmUp = mayWarmUp && (
    <Button first={isOfTwo} onPress={() => onOpen('warm-up')}>
      {t('room.warmUp')}
    </Button>
  );
  const mayGiveUp = (own ? !isFriendly(own.key) : hasGamesLeft(membership)) && !own?.playing && !isHostOfTwo;
  return (
    <>
      {mayStart && (isEntered || !isOfTwo) && (
        <Button first disabled={room.queue.length < 2} onPress={() => client.send({ type: 'event', action: 'start' })}>
          {t('menu.start')}
        </Button>
      )}
      {isEntered && warmUp}
      {!isQualifying(membership.event) && !(isHostOfTwo && isEntered) && (
        <MainButton session={session} membership={membership} readyLabel={t('room.ready')} takesFocus />
      )}
      {!isEntered && warmUp}
      <FriendlyButton session={session} membership={membership} />
      {mayGiveUp && (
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
      {!isHost && room.owner === id && (
        <Button onPress={() => client.send({ type: 'host', member: id })}>{t('room.takeHost')}</Button>
      )}
      {!isHost && room.owner !== id && <PeopleHere session={session} membership={membership} />}
      <Button onPress={() => onOpen('settings')}>{t('home.settings')}</Button>
    </>
  );
}
