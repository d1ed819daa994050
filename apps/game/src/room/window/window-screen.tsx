import { awaitsSeeds, isWindowOpen, type Membership, memberOf, seedsFromWindow } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeWindowClock } from '../../events/window-lines';
import { PagedWindowBoard } from '../../events/window-lists';
import { CutField, WindowLevel } from '../../setup/window-fields';
import { describeRanking } from '../../text/describe';
import { Button } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm';
import { UnboundWarning } from '../../ui/hints';
import { Screen } from '../../ui/screen';
import type { RoomProps } from '../room-props';
import { isEntrant } from '../session/next-up';
import type { RoomPage } from '../session/screen-choice';
import { describeWindowState, lastLevelOf, mayAttempt } from '../session/window-play';
import styles from './window.module.css';

interface Props extends RoomProps {
  onOpen(page: RoomPage): void;
  onLeave(): void;
  onEscape(): void;
}

/** Takes the lobby's place during a qualifying window: the board, the way into a game, and at the end the seeds. */
export function WindowScreen({ session, membership, onOpen, onLeave, onEscape }: Props): ReactElement {
  const { t } = useTranslation();
  const { id, room, event } = membership;
  const [level, setLevel] = useState(() => lastLevelOf(membership));
  const [cut, setCut] = useState(event.plan.window.cut);
  const [live, secondsLeft] = [useStore(session.feeds.scores), useStore(session.feeds.secondsLeft)];
  const confirms = room.host === id && awaitsSeeds(event);
  const shown = useMemo(
    () => (confirms ? { ...event, plan: { ...event.plan, window: { ...event.plan.window, cut } } } : event),
    [confirms, event, cut],
  );
  // Those who play at a station begin on the station's own screen.
  const here = session.people.station ? [] : session.people.memberships;
  const players = here.filter(mayAttempt);
  const outside = isWindowOpen(event) ? here.filter((each) => !isEntrant(each) && !room.queue.includes(each.id)) : [];
  const labelFor = (label: string, each: Membership): string =>
    here.length > 1 ? `${label}: ${memberOf(room, each.id)?.name}` : label;
  const actions = (
    <>
      {players.map((each, index) => (
        <Button
          key={each.id}
          first={index === 0}
          autoFocus={index === 0}
          onPress={() => session.people.withId(each.id)?.client.send({ type: 'attempt', level })}
        >
          {labelFor(t('window.play'), each)}
        </Button>
      ))}
      {outside.map((each) => (
        <Button
          key={each.id}
          onPress={() => session.people.withId(each.id)?.client.send({ type: 'seat', wanted: true })}
        >
          {labelFor(t('room.enter'), each)}
        </Button>
      ))}
      {confirms && (
        <ConfirmButton
          question={t('window.confirmQuestion')}
          warning={t('window.confirmWarning', { number: seedsFromWindow(shown).length, all: event.entrants.length })}
          onConfirm={() => session.client.send({ type: 'seeds', cut })}
        >
          {t('window.confirm')}
        </ConfirmButton>
      )}
      {room.host === id && <Button onPress={() => onOpen('organise')}>{t('organise.title')}</Button>}
      <Button first={players.length === 0 && !confirms} onPress={() => onOpen('lobby')}>
        {t('room.lobby')}
      </Button>
    </>
  );
  return (
    <Screen
      title={event.plan.title || t('window.title')}
      backLabel={session.people.station ? undefined : t('room.leave')}
      onBack={session.people.station ? onEscape : onLeave}
      {...{ onEscape, actions }}
    >
      <div className={`fill ${styles.window}`}>
        <p className={styles.head}>
          <span role="timer">{describeWindowClock(t, event, secondsLeft)}</span>
          <span className="help">{describeRanking(t, event.plan.window)}</span>
        </p>
        <p className="warning" role="status">
          {room.stopped && isWindowOpen(event) ? t('window.broken') : describeWindowState(t, membership)}
        </p>
        {players.length > 0 && <WindowLevel value={level} onChange={setLevel} />}
        {players.length > 0 && <UnboundWarning rules={room.options.rules} />}
        {confirms && (
          <CutField value={shown.plan.window} most={event.entrants.length - 1} onChange={(plan) => setCut(plan.cut)} />
        )}
        <div className={styles.board}>
          <PagedWindowBoard event={shown} live={live} rows={8} own={id} />
        </div>
      </div>
    </Screen>
  );
}
