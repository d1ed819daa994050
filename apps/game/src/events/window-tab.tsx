import { type Attempt, gameId, type RoomEvent } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import type { WatchProps } from './fixture-details';
import { PagedWindowBoard, WindowGames } from './window-lists';

interface Props extends WatchProps {
  event: RoomEvent;
  room: string;
  own?: number;
}

/** The ranking of an event's qualifying window, with its games to watch. */
export function WindowTab({ event, room, own, replayOf, onWatch }: Props): ReactElement {
  const { t } = useTranslation();
  const { replays, notices } = useServices();
  const [listing, setListing] = useState(false);
  const watch = async ({ round, player: racer }: Attempt): Promise<void> => {
    const id = gameId(room, round, `racer${racer}`);
    const isListed = replays.ids.includes(id);
    const replay = await (isListed ? replays.load(id) : replayOf?.({ round, racer }));
    if (replay) onWatch(replay);
    else if (!isListed) notices.post('replay', (words) => words('records.noReplay'));
  };
  return (
    <>
      <PagedWindowBoard event={event} rows={8} own={own} />
      <Button className="row" onPress={() => setListing(true)}>
        {t('window.watchGames')}
      </Button>
      {listing && (
        <Dialog title={t('window.title')} className="wide" onBack={() => setListing(false)} closeLabel={t('menu.back')}>
          <WindowGames event={event} rows={7} onPick={watch} />
        </Dialog>
      )}
    </>
  );
}
