import { type DisconnectReason, entrantName, type Race, scheduleOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawVictory } from '../../art/celebration';
import { describeStage } from '../../events/names';
import { PagedNames } from '../../events/paged-names';
import { Podium } from '../../events/podium';
import { linesOf, linesOfRace } from '../../events/standings';
import { describeDisconnect } from '../../text/describe';
import { Button } from '../../ui/button';
import { Scene } from '../../ui/pictures';
import { ReviewButton } from '../../ui/review-button';
import { ResultScreen, Tabs } from '../../ui/screen';
import { MainButton } from '../lobby/place-buttons';
import type { RoomProps } from '../room-props';
import { describeNext } from '../session/next-up';
import styles from './race-result.module.css';

interface Props extends RoomProps {
  race: Race;
  gone: DisconnectReason | null;
  onLeave(): void;
  onLobby(): void;
}

export function RaceResult({ session, membership, race, gone, onLeave, onLobby }: Props): ReactElement {
  const { t } = useTranslation();
  const { client } = session;
  const { event } = membership;
  const local = session.endpoint.kind === 'local';
  const { standings, fixtures, finished } = scheduleOf(event);
  const stage = fixtures.find(({ key }) => key === race.key)?.stage ?? 1;
  const isCup = event.plan.format === 'race' && event.plan.races > 1;
  const winners = race.finishers.filter(({ place }) => place === 1);
  const name = finished ? (standings[0]?.name ?? '') : entrantName(event, winners[0]?.id ?? null);
  const title =
    finished && isCup
      ? t('verdict.winsCup', { name })
      : winners.length > 1
        ? t('verdict.sharedWin')
        : t('verdict.wins', { name });
  const again = (): void => {
    for (const action of ['new', 'start'] as const) client.send({ type: 'event', action });
    client.send({ type: 'ready', ready: true });
  };
  const tabs = {
    race: <PagedNames lines={linesOfRace(t, event, race)} rows={8} own={membership.id} />,
    ...(isCup && { table: <PagedNames lines={linesOf(t, event, standings)} rows={8} own={membership.id} /> }),
  };
  return (
    <ResultScreen
      title={title}
      className={finished ? `${styles.raceResult} champion` : styles.raceResult}
      scene={finished && <Scene draw={drawVictory} />}
      onBack={local || gone ? onLeave : onLobby}
      actions={
        <>
          {!gone && !finished && (
            <MainButton
              session={session}
              membership={membership}
              readyLabel={t(isCup ? 'verdict.nextRace' : 'room.ready')}
            />
          )}
          {!gone && finished && local && (
            <Button first onPress={again}>
              {t('verdict.rematch')}
            </Button>
          )}
          {membership.shown?.own && <ReviewButton replay={session.history.replay} />}
          {!gone && !local && <Button onPress={onLobby}>{t('room.lobby')}</Button>}
          <Button onPress={onLeave}>{t('room.leave')}</Button>
        </>
      }
    >
      <Tabs<'race' | 'table'>
        tabs={tabs}
        focusInside
        text={(tab) => (tab === 'race' ? describeStage(t, event, { kind: 'race', stage }) : t('event.tabs.table'))}
      />
      {finished && standings.length <= 4 && <Podium standings={standings} />}
      {gone && <p className="warning">{describeDisconnect(t, gone)}</p>}
      {!gone && !local && <p className="warning">{describeNext(t, membership)}</p>}
    </ResultScreen>
  );
}
