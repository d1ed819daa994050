import { type Attempt, gameId, type RoomEvent } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import { useWatchGame, type WatchProps } from './watch-game';
import { PagedWindowBoard, WindowGames } from './window-lists';

interface Props extends WatchProps {
  event: RoomEvent;
  room: string;
  own?: number;
}

/** The ranking of an event's qualifying window, with its games to watch. */
export function WindowTab({ own, ...props }: Props): ReactElement {
  const { t } = useTranslation();
  const [listing, setListing] = useState(false);
  return (
    <>
      <PagedWindowBoard event={props.event} rows={8} own={own} />
      <Button className="row" onPress={() => setListing(true)}>
        {t('window.watchGames')}
      </Button>
      {listing && <GamesDialog {...props} onClose={() => setListing(false)} />}
    </>
  );
}

function GamesDialog({ event, room, replayOf, onWatch, onClose }: Props & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { replays } = useServices();
  const watchGame = useWatchGame({ replayOf, onWatch });
  const watch = ({ round, player: racer }: Attempt): Promise<void> => {
    const id = gameId(room, round, `racer${racer}`);
    return watchGame({ round, racer }, replays.ids.includes(id) ? id : undefined);
  };
  return (
    <Dialog title={t('window.title')} className="wide" onBack={onClose} closeLabel={t('menu.back')}>
      <WindowGames event={event} rows={7} onPick={watch} />
    </Dialog>
  );
}
