import { isBetweenGames, type Table } from '@longbar/match';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Layer } from '../../menu/layer';
import { Dialog } from '../../menu/screen';
import { sound } from '../../play/audio';
import type { Party } from '../../play/party';
import { route } from '../../route';
import { describeFarewell } from './farewell';
import { Lobby } from './lobby';
import { MatchScreen } from './match-screen';

const WAY_BACK = { joined: 'join', hosted: 'host', local: 'versus' } as const;

export function RoomScreen({ party }: { party: Party }): ReactElement | null {
  const { t } = useTranslation();
  const { client, venue } = party;
  const state = useSyncExternalStore(client.subscribe, () => client.state);
  const { visit } = state;
  /** The game that the player saw being played, and has not yet turned away from. */
  const [watched, setWatched] = useState<Table | null>(null);
  const [confirming, setConfirming] = useState(false);
  const running = visit !== null && !isBetweenGames(visit.room);
  if (running && watched !== visit.table) setWatched(visit.table);
  useEffect(() => sound.warmUp(), []);

  const leave = (): void => {
    route.set({ screen: WAY_BACK[venue.kind] });
    void party.leave();
  };
  const closesRoom = venue.kind === 'hosted' && visit?.room.members.some(({ id, cpu }) => id !== visit.id && !cpu);
  const costly = state.kind !== 'gone' && (closesRoom || (running && visit.table?.isLive));
  const onLeave = costly ? (): void => setConfirming(true) : leave;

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
        <Layer className="ribbon">
          <p className="panel" role="alert">
            {t(state.hostSeemsGone ? 'room.hostSeemsGone' : 'room.reconnecting')}
          </p>
        </Layer>
      )}
      {confirming && (
        <Dialog title={t(closesRoom ? 'room.closeTitle' : 'room.leaveTitle')} onBack={() => setConfirming(false)}>
          <p>{t(closesRoom ? 'room.closeWarning' : 'room.leaveWarning')}</p>
          <div className="actions">
            <Button onPress={() => setConfirming(false)}>{t('shell.stay')}</Button>
            <Button onPress={leave}>{t('room.leave')}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
