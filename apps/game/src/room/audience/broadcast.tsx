import {
  type ClientRound,
  forSeats,
  isQualifying,
  isWindowKey,
  type Membership,
  type RoomClient,
  type Round,
} from '@longbar/match';
import { type ReactElement, useRef, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { StageRoom } from '../../board/stage';
import { useServices } from '../../ui/services';
import { useMatchSounds, useWellSounds } from '../match/match-sounds';
import { everyQuarterSecond } from '../match/well-banner';
import type { WellFeeds } from '../session/well-feeds';
import { championIn, direct, FIRST_DIRECTION, isForTheTitle } from './direction';
import type { Duel } from './duel-parts';
import { Frame } from './frame';
import { Calls } from './lists';
import { MatchScene } from './match-scene';
import { MatchesScene } from './matches-scene';
import { callsOf, describeProgress } from './news';
import { RaceScene } from './race-scene';
import { StandingsScene } from './standings-scene';
import type { ScreenOptions } from './views';
import { WindowScene } from './window-scene';

interface Props {
  client: RoomClient;
  feeds: WellFeeds;
  membership: Membership;
  options: ScreenOptions;
}

/** Whether a screen that directs itself shows the game now. */
function useDirection({ room, event, shown }: Membership): boolean {
  const { now } = useServices().surroundings;
  const direction = useRef(FIRST_DIRECTION);
  return useSyncExternalStore(everyQuarterSecond, () => {
    direction.current = direct(direction.current, { event, round: room.round, snapshots: shown?.snapshots }, now());
    return direction.current.shows === 'game';
  });
}

function Sounds({ feeds, shown, round }: { feeds: WellFeeds; shown: ClientRound; round: Round }): null {
  useMatchSounds(round.phase, undefined, true);
  useWellSounds(feeds, shown, true);
  return null;
}

/** The scene that the view or the direction calls for, in the frame. */
export function Broadcast({ client, feeds, membership, options: { view, cameras } }: Props): ReactElement {
  const { t } = useTranslation();
  const { room, event, shown } = membership;
  const directed = useDirection(membership);
  const followsGames = view === null || view === 'match' || view === 'matches';
  // The last game of a window may still be on show when the seeds have been confirmed.
  const isStale = isWindowKey(room.round?.match) && !isQualifying(event);
  const round = followsGames && !isStale && (view !== null || directed) ? room.round : null;
  const rounds = round ? [round, ...room.others] : [];
  const grand = round !== null && rounds.length === 1 && isForTheTitle(event, round);
  const stage = describeProgress(t, membership, rounds.length === 1 ? round?.match : undefined);

  function scene(space: StageRoom): ReactElement {
    const calls = view === null || view === 'bracket' || view === 'table' ? [] : callsOf(t, membership);
    if (room.progress === 'running' && isQualifying(event) && (view !== 'calls' || calls.length === 0))
      return <WindowScene {...{ event, feeds, space }} game={round && shown && { round, shown }} />;
    if (round?.race && shown) return <RaceScene key={round.id} {...{ event, round, shown, feeds, space }} />;
    const duels = rounds.flatMap((each): Duel[] => {
      const its = [shown, ...client.others].find((other) => other?.round.id === each.id);
      return its
        ? [
            {
              event,
              round: each,
              feeds: forSeats((seat) => feeds.of(its)[seat]),
              client: its === shown ? client : undefined,
            },
          ]
        : [];
    });
    if (duels.length > 1) return <MatchesScene duels={duels} space={space} />;
    if (duels[0]) return <MatchScene key={round?.id} {...duels[0]} space={space} cameras={cameras} />;
    if (calls.length > 0) return <Calls {...{ calls, membership, feeds }} scale={space.scale} />;
    return <StandingsScene {...{ membership, view, space }} />;
  }

  const champion = round?.players[championIn(event, round) ?? -1]?.name;
  return (
    <>
      <Frame
        {...{ membership, feeds, grand }}
        stage={champion ? t('verdict.wins', { name: champion }) : grand ? t('audience.forTheTitle', { stage }) : stage}
        shown={rounds.map(({ match }) => match)}
      >
        {scene}
      </Frame>
      {followsGames && shown && room.round && <Sounds key={room.round.id} {...{ feeds, shown }} round={room.round} />}
    </>
  );
}
