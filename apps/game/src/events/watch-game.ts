import type { KeptGame, Replay } from '@longbar/match';
import { useIsShown } from '../ui/is-shown';
import { useServices } from '../ui/services';

export interface WatchProps {
  /** In a room, which has every game. Elsewhere, only the games in the list of replays are offered. */
  replayOf?(game: KeptGame): Promise<Replay | null>;
  onWatch(replay: Replay): void;
}

/** Opens one of an event's games: from the list of replays if it has an `id` there, or else from the room. */
export function useWatchGame({ replayOf, onWatch }: WatchProps): (game: KeptGame, id?: string) => Promise<void> {
  const { replays, notices } = useServices();
  const isShown = useIsShown();
  return async (game, id) => {
    const replay = await (id ? replays.load(id) : replayOf?.(game));
    if (!isShown()) return;
    if (replay) onWatch(replay);
    else if (!id) notices.post('replay', (words) => words('records.noReplay'));
  };
}
