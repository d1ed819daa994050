import { awaitsSeeds, hasFreeSeat, isQualifying, levelPickOf, type Member, matchOf, memberOf } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ComponentType, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Device } from '../../input/bindings';
import { padKey } from '../../input/stroke';
import { WindowLevel } from '../../setup/window-fields';
import type { Controls as OwnControls } from '../../storage/people';
import { Button } from '../../ui/button';
import { Emblem } from '../../ui/emblem';
import { KeyHints } from '../../ui/hints';
import { Dialog, Screen } from '../../ui/screen';
import { useServices, useSettings } from '../../ui/services';
import { StationFriendly } from '../lobby/friendly-button';
import { LevelPick } from '../lobby/level-pick';
import { describeOpenMatch } from '../lobby/room-lists';
import type { RoomProps } from '../room-props';
import { describeStation, isEntrant, stationFor } from '../session/next-up';
import { formatControls, type Person } from '../session/person';
import type { RoomPage } from '../session/screen-choice';
import { lastLevelOf } from '../session/window-play';
import { Turns } from '../window/turns';
import { Calls } from './calls';
import { NameGrid } from './name-grid';
import { PadChoice } from './pad-choice';
import styles from './people.module.css';

export type ControlsComponent = ComponentType<{
  title: string;
  device: Device;
  controls: OwnControls;
  onChange(controls: OwnControls): void;
  onClose(): void;
}>;

interface Props extends RoomProps {
  Controls: ControlsComponent;
}

/** What a device shows that the host has lent to the event: who is called to it, or else who may check in. */
export function StationScreen({ onOpen, ...props }: Props & { onOpen(page: RoomPage): void }): ReactElement | null {
  const { t } = useTranslation();
  const [checkingIn, setCheckingIn] = useState(false);
  const { session, membership } = props;
  const { id, room, event } = membership;
  const { client } = session;
  const { station } = session.people;
  if (!station) return null;
  const match = room.matches.find(({ players }) => players.some((each) => stationFor(room, each) === station));
  const seats = (match?.players ?? []).flatMap((each) => {
    const [person, member] = [session.people.withId(each ?? undefined), memberOf(room, each)];
    return person && member ? { person, member } : [];
  });
  const picksLevel = match && levelPickOf(event, match, room.options.level);
  const about = match && describeOpenMatch(t, membership, match);
  const expected = room.members.filter(
    (each) =>
      each.device === null &&
      !room.queue.includes(each.id) &&
      !matchOf(room, each.id) &&
      !isEntrant({ id: each.id, room, event }),
  );
  return (
    <Screen
      title={describeStation(t, station)}
      onBack={() => onOpen('lobby')}
      backLabel={t('room.lobby')}
      actions={
        <>
          {expected.length > 0 && <Button onPress={() => setCheckingIn(true)}>{t('roster.checkIn')}</Button>}
          <StationFriendly {...props} station={station} />
          {isQualifying(event) && (
            <Button onPress={() => onOpen('window')}>
              {t(room.host === id && awaitsSeeds(event) ? 'window.confirm' : 'window.board')}
            </Button>
          )}
          {room.host === id && <Button onPress={() => onOpen('organise')}>{t('organise.title')}</Button>}
        </>
      }
    >
      <div className={`fill ${styles.station}`}>
        {!(about && isQualifying(event)) && (
          <p className={about ? 'warning' : 'help'} role="status">
            <bdi>
              {about ? `${about.stage}: ${hasFreeSeat(match) ? t('next.alone') : about.who}` : t('station.free')}
            </bdi>
          </p>
        )}
        <div className={styles.seats}>
          {seats.map((seat, index) => (
            <Seat
              key={seat.member.id}
              {...props}
              {...seat}
              isNext={index === seats.findIndex(({ member }) => !member.ready)}
            />
          ))}
        </div>
        <LevelPick {...props} match={match} />
        {isQualifying(event) ? (
          <Turns session={session} membership={membership} />
        ) : (
          !picksLevel && <Calls room={room} />
        )}
      </div>
      {checkingIn && expected.length > 0 && (
        <Dialog
          title={t('roster.checkIn')}
          className="wide"
          onBack={() => setCheckingIn(false)}
          closeLabel={t('menu.done')}
        >
          <NameGrid names={expected} onPick={(member) => client.send({ type: 'check-in', member })} />
        </Dialog>
      )}
    </Screen>
  );
}

/** Confirming one's name is being ready. The focus then moves on to the next who has to. */
function Seat({
  session,
  membership: { room, event },
  Controls,
  person,
  member,
  isNext,
}: Props & { person: Person; member: Member; isNext: boolean }): ReactElement {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const { devices, people } = useServices();
  const pad = useStore(devices.pads).find((each) => padKey(each) === person.pad);
  const [rebinding, setRebinding] = useState(false);
  const { client, input, records } = person;
  const { name, look, ready } = member;
  const [level, setLevel] = useState(() => lastLevelOf({ id: member.id, room, event }));
  const inWindow = isQualifying(event);
  const change = (controls: OwnControls): void => {
    if (records) people.storesOf(records.id).settings.update((before) => ({ ...before, ...controls }));
    else client.send({ type: 'details', controls: formatControls(controls) });
  };
  return (
    <section aria-label={name} data-ready={ready}>
      <Emblem {...look} scale={3} />
      <bdi className={styles.name}>{name}</bdi>
      <Button
        key={String(isNext)}
        first={isNext}
        autoFocus={isNext}
        onPress={() => client.send(inWindow ? { type: 'attempt', level } : { type: 'ready', ready: !ready })}
      >
        {ready ? t('room.notReady') : t('station.confirm', { name })}
      </Button>
      {inWindow && <WindowLevel value={level} onChange={setLevel} />}
      <p className={`note ${styles.keys}`}>
        <KeyHints person={input} rules={room.options.rules} />
      </p>
      <PadChoice session={session} person={person} />
      <Button className={`tab ${styles.rebind}`} onPress={() => setRebinding(true)}>
        {t('station.controls')}
      </Button>
      {rebinding && (
        <Controls
          title={name}
          device={pad ?? input.keys ?? 'keys'}
          controls={input.controlsOr(settings) as OwnControls}
          onChange={change}
          onClose={() => setRebinding(false)}
        />
      )}
    </section>
  );
}
