import { isBetweenGames, seatOf, type Table } from '@longbar/match';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Dialog } from '../../menu/screen';
import { sound } from '../../play/audio';
import type { Party } from '../../play/party';
import { route } from '../../route';
import { useActivity } from '../use-activity';
import { describeFarewell } from './farewell';
import { Lobby } from './lobby';
import { MatchScreen } from './match-screen';
import { Ribbon } from './ribbon';

const WAY_BACK = { joined: 'join', hosted: 'host', local: 'versus' } as const;

export function RoomScreen({ party }: { party: Party }): ReactElement | null {
  const { t } = useTranslation();
  const { client, venue } = party;
  const state = useSyncExternalStore(client.subscribe, () => client.state);
  const { visit } = state;
  /** The game that the player saw being played, and has not yet turned away from. */
  const [watched, setWatched] = useState<Table | null>(null);
  /** The phase in which the player asked to leave. The question lapses with it. */
  const [askedIn, setAskedIn] = useState<string | null>(null);
  const confirming = state.kind !== 'gone' && askedIn === visit?.room.phase.kind;
  if (askedIn && !confirming) setAskedIn(null);
  const running = visit !== null && !isBetweenGames(visit.room);
  if (running && watched !== visit.table) setWatched(visit.table);
  useEffect(() => sound.warmUp(), []);

  const leave = (): void => {
    route.set({ screen: WAY_BACK[venue.kind] });
    void party.leave();
  };
  const closesRoom = venue.kind === 'hosted' && visit?.room.members.some(({ id, cpu }) => id !== visit.id && !cpu);
  const inSeries =
    visit !== null && seatOf(visit.room, visit.id) !== null && (running || visit.room.wins.some(Boolean));
  const costly = state.kind !== 'gone' && (closesRoom || inSeries);
  useActivity(costly && (running || inSeries) ? 'match' : running && state.kind !== 'gone' ? 'playing' : 'menu');
  const onLeave = costly ? (): void => setAskedIn(visit?.room.phase.kind ?? null) : leave;

  let screen: ReactElement | null = null;
  if (visit?.table && watched === visit.table) {
    const props = { party, state, visit, table: visit.table, busy: confirming, onLeave };
    screen = <MatchScreen key={visit.table.round.id} {...props} onLobby={() => setWatched(null)} />;
  } else if (state.kind === 'gone') {
    screen = (
      <Dialog title={t('room.over')} className="wall" onBack={leave} closeLabel={t('menu.back')}>
        <p role="alert">{describeFarewell(t, state.farewell)}</p>
      </Dialog>
    );
  } else if (visit && venue.kind !== 'local') {
    screen = <Lobby party={party} visit={visit} onLeave={onLeave} />;
  }
  return (
    <>
      {screen}
      {state.kind === 'reconnecting' && (
        <Ribbon text={t(state.hostSeemsGone ? 'room.hostSeemsGone' : 'room.reconnecting')} />
      )}
      {confirming && (
        <Dialog title={t(closesRoom ? 'room.closeTitle' : 'room.leaveTitle')} onBack={() => setAskedIn(null)}>
          <p>{t(closesRoom ? 'room.closeWarning' : 'room.leaveWarning')}</p>
          <div className="actions">
            <Button onPress={() => setAskedIn(null)}>{t('shell.stay')}</Button>
            <Button onPress={leave}>{t('room.leave')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
