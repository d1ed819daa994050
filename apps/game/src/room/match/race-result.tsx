import {
  type DisconnectReason,
  entrantName,
  isCup,
  type Race,
  type Round,
  scheduleOf,
  winnersOf,
} from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawVictory } from '../../art/celebration';
import { describeStage, describeWin } from '../../events/names';
import { PagedNames } from '../../events/paged-names';
import { Podium } from '../../events/podium';
import { linesOf, linesOfRace } from '../../events/standings';
import { describeDisconnect } from '../../text/describe';
import { Button } from '../../ui/button';
import { useRows } from '../../ui/pages';
import { Scene } from '../../ui/pictures';
import { ReviewButton } from '../../ui/review-button';
import { ResultScreen, Tabs } from '../../ui/screen';
import { useNarrow } from '../../ui/services';
import { MainButton } from '../lobby/place-buttons';
import type { RoomProps } from '../room-props';
import { describeHandicaps } from '../session/handicaps';
import { describeNextHere } from '../session/next-up';
import { PartyTable } from './party-table';
import styles from './race-result.module.css';
import { describeStalls } from './stalls';

interface Props extends RoomProps {
  round: Round;
  race: Race;
  gone: DisconnectReason | null;
  onLeave(): void;
  onLobby(): void;
}

export function RaceResult({ session, membership, round, race, gone, onLeave, onLobby }: Props): ReactElement {
  const { t } = useTranslation();
  const { client } = session;
  const { event } = membership;
  const local = session.endpoint.kind === 'local';
  const history = session.people.viewer.records?.history;
  const { standings, fixtures, winners, finished } = scheduleOf(event);
  const stage = fixtures.find(({ key }) => key === race.key)?.stage ?? 1;
  const isParty = event.plan.format === 'party';
  const hasSeveral = isCup(event.plan) && event.plan.races > 1;
  const wonCup = finished && hasSeveral;
  const names = wonCup ? winners.map(({ name }) => name) : winnersOf(race).map((id) => entrantName(event, id));
  const title =
    wonCup && names.length === 1
      ? t(isParty ? 'party.wins' : 'verdict.winsCup', { name: names.join() })
      : describeWin(t, names);
  const raceLines = linesOfRace(t, event, race);
  const placed = finished ? standings : raceLines;
  // Until the last round, the lines about the next one take the room of two names.
  const fitting = useRows(finished ? 4 : 2) + (useNarrow() && !finished ? 2 : 0);
  const hasPodium = (finished ? winners : names).length > 0 && placed.length <= Math.min(4, fitting);
  const stalls = describeStalls(t, round);
  const handicaps = isParty ? '' : describeHandicaps(t, membership.room, round);
  const again = (): void => {
    for (const action of ['new', 'start'] as const) client.send({ type: 'event', action });
    client.send({ type: 'ready', ready: true });
  };
  const tabs = {
    race: <PagedNames lines={raceLines} rows={8} own={membership.id} />,
    ...(hasSeveral && { table: <PagedNames lines={linesOf(t, event, standings)} rows={8} own={membership.id} /> }),
  };
  return (
    <ResultScreen
      title={title}
      className={`${styles.raceResult} ${winners.length > 0 ? 'champion' : ''}`}
      scene={winners.length > 0 && <Scene draw={drawVictory} />}
      onBack={local || gone ? onLeave : onLobby}
      actions={
        <>
          {!gone && !finished && (
            <MainButton
              session={session}
              membership={membership}
              readyLabel={t(isParty ? 'party.next' : hasSeveral ? 'verdict.nextRace' : 'room.ready')}
            />
          )}
          {!gone && finished && local && (
            <Button first onPress={again}>
              {t('verdict.rematch')}
            </Button>
          )}
          {history && membership.shown?.own && <ReviewButton replay={history.replay} />}
          {!gone && !local && <Button onPress={onLobby}>{t('room.lobby')}</Button>}
          {(gone || !session.people.station) && <Button onPress={onLeave}>{t('room.leave')}</Button>}
        </>
      }
    >
      {isParty ? (
        <PartyTable {...{ membership, round, race, stage }} />
      ) : (
        <Tabs<'race' | 'table'>
          tabs={tabs}
          focusInside
          text={(tab) => (tab === 'race' ? describeStage(t, event, { kind: 'race', stage }) : t('event.tabs.table'))}
        />
      )}
      {hasPodium && <Podium standings={placed} />}
      {isParty && !finished && <p className="help">{t('party.adjusted')}</p>}
      {handicaps && <p className="help">{handicaps}</p>}
      {stalls && <p className="help">{stalls}</p>}
      {gone && <p className="warning">{describeDisconnect(t, gone)}</p>}
      {!gone && !local && <p className="warning">{describeNextHere(t, session.people.memberships)}</p>}
    </ResultScreen>
  );
}
