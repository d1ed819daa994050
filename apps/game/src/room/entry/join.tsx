import { type DisconnectReason, type FoundRoom, PROTOCOL } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PinField } from '../../setup/fields';
import { describeDisconnect, describeRulesKey, describeStart } from '../../text/describe';
import { Button } from '../../ui/button';
import { Emblem } from '../../ui/emblem';
import { usePages } from '../../ui/pages';
import { Screen } from '../../ui/screen';
import { useNarrow, useServices, useSettings } from '../../ui/services';
import { TextField } from '../../ui/text-field';
import type { EntryProps } from '../room-props';
import { joinRoom, withoutQuery } from '../session/endpoints';
import { PIN_REFUSALS } from '../session/pin-refusals';
import styles from './join.module.css';
import { useRequiredName } from './required-name';

/** A newcomer who has typed nothing need only press Enter when a room turns up. */
function offerFocus(room: HTMLButtonElement | null): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.inputMode === 'url' && focused.value === '') room?.focus();
}

interface FoundRoomsProps {
  findRooms(listener: (rooms: FoundRoom[] | null) => void): () => void;
  onPick(address: string): void;
}

function FoundRooms({ findRooms, onPick }: FoundRoomsProps): ReactElement {
  const { t } = useTranslation();
  const [rooms, setRooms] = useState<FoundRoom[] | null>([]);
  useEffect(() => findRooms(setRooms), [findRooms]);
  const { shown, pager } = usePages(rooms ?? [], 4);
  return (
    <section className={styles.foundRooms}>
      <h2>{t('join.rooms')}</h2>
      {shown.length === 0 && <p className="help">{t(rooms ? 'join.searching' : 'join.noDiscovery')}</p>}
      {shown.map((room, index) => (
        <Button
          key={room.address}
          ref={index === 0 ? offerFocus : undefined}
          className="row"
          onPress={() => onPick(room.address)}
        >
          <bdi>{room.name}</bdi>
          <span className="help">
            {[
              describeRulesKey(t, room.ruleset),
              describeStart(t, room),
              t('describe.firstTo', { wins: room.firstTo }),
              room.locked && t('room.pin'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
          <span className="value">
            {room.protocol === PROTOCOL ? t('join.freeSeats', { seats: room.freeSeats }) : t('join.otherVersion')}
          </span>
        </Button>
      ))}
      {pager}
    </section>
  );
}

/** A browser has no rooms to list and no address to type, so it shows who is about to join. */
function Newcomer(): ReactElement {
  const { t } = useTranslation();
  const { colour, emblem } = useStore(useServices().people.current);
  return (
    <section className={`fill ${styles.newcomer}`}>
      <Emblem colour={colour} emblem={emblem} scale={useNarrow() ? 7 : 3} />
      <p className="warning">{t('join.invited', { address: location.host })}</p>
      <p className="help">{t('join.seenAs')}</p>
    </section>
  );
}

interface Attempt {
  address: string;
  pin: string | undefined;
}

/** Dials for each attempt, and goes to the room if it is let in. Gives the reason if it is not. */
function useAttempt(attempt: Attempt | null, onEnter: EntryProps['onEnter']): DisconnectReason | null {
  const services = useServices();
  const enter = useEffectEvent(onEnter);
  const [failure, setFailure] = useState<{ attempt: Attempt; cause: DisconnectReason } | null>(null);
  useEffect(() => {
    if (!attempt) return undefined;
    const session = joinRoom(services, attempt.address, attempt.pin);
    const { client } = session;
    const stop = client.subscribe(() => {
      stop();
      if (client.status.kind === 'gone') setFailure({ attempt, cause: client.status.cause });
      else enter(session);
    });
    return () => {
      stop();
      if (!client.membership) void session.leave();
    };
  }, [services, attempt]);
  useEffect(() => {
    const seconds = failure?.cause.seconds;
    if (!seconds) return undefined;
    const cause: DisconnectReason = seconds > 1 ? { ...failure.cause, seconds: seconds - 1 } : { reason: 'pin-needed' };
    const timer = setTimeout(() => setFailure({ ...failure, cause }), 1000);
    return () => clearTimeout(timer);
  }, [failure]);
  return failure?.attempt === attempt ? (failure?.cause ?? null) : null;
}

export function Join({ onBack, onEnter }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const { desktop } = useServices().platform;
  const [settings, changeSettings] = useSettings();
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [pin, setPin] = useState<string>();
  const [picked, setPicked] = useState('');
  const { nameField, ifNamed } = useRequiredName();
  const cause = useAttempt(attempt, onEnter);
  const asksForPin = Boolean(attempt && (cause ? PIN_REFUSALS.includes(cause.reason) : attempt.pin));
  const [entered, setEntered] = useState(settings.address);
  const typed = desktop ? entered : location.host;
  // The key in an organiser's link is not remembered.
  const enter = (address: string): void => {
    setEntered(address);
    changeSettings({ address: withoutQuery(address) });
  };
  const join = (address: string): void => {
    if (desktop) enter(address);
    ifNamed(() => setAttempt({ address, pin: address === attempt?.address ? pin : undefined }));
  };
  const pick = (address: string): void => {
    setPicked(address);
    join(address);
  };
  return (
    <Screen
      title={t('home.join')}
      onBack={onBack}
      actions={
        <Button first={typed !== ''} onPress={() => join(typed)}>
          {t('join.join')}
        </Button>
      }
    >
      {desktop && <FoundRooms findRooms={desktop.findRooms} onPick={pick} />}
      {nameField}
      {desktop && (
        <TextField
          key={picked}
          label={t('join.address')}
          initial={typed}
          first
          inputMode="url"
          maxLength={300}
          placeholder={t('join.addressExample')}
          onChange={enter}
          onSubmit={() => join(typed)}
        />
      )}
      {asksForPin && <PinField initial={pin ?? ''} grabsFocus onChange={setPin} onSubmit={() => join(typed)} />}
      <p className={cause ? `fault ${styles.status}` : styles.status} role="status">
        {cause
          ? describeDisconnect(t, cause)
          : attempt && t('join.joining', { address: withoutQuery(attempt.address) })}
      </p>
      {!desktop && <Newcomer />}
    </Screen>
  );
}
