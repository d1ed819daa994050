import type { ClientRound, RoomEvent, Round } from '@longbar/match';
import { type ReactElement, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { TimeLeft } from '../../board/panels';
import { useFurthest } from '../../board/race-stage';
import type { StageRoom } from '../../board/stage';
import { type Racer, WellGrid } from '../../board/well-grid';
import type { Line } from '../../events/standings';
import { useDisplay } from '../../ui/services';
import { usePlaces } from '../match/race-wells';
import { RaceBanner } from '../match/well-banner';
import type { WellFeeds } from '../session/well-feeds';
import { isHidden } from './duel-parts';
import { Names, ROWS } from './lists';
import styles from './race-scene.module.css';

const BOARD_WIDTH = 140;
/** More wells than this get smaller lettering, which leaves their fields more room. */
const FEW = 4;
/** More wells than this have no room for a score, which the ranking has anyway. */
const MANY = 16;

interface Props {
  event: RoomEvent;
  round: Round;
  shown: ClientRound;
  feeds: WellFeeds;
  space: StageRoom;
}

/** The racers by place. It renders with the room's scores, twice a second. */
function Ranking({
  racers,
  feeds,
  scale,
}: {
  racers: readonly Racer[];
  feeds: WellFeeds;
  scale: number;
}): ReactElement {
  const { t } = useTranslation();
  useSyncExternalStore(feeds.scores.listen, () => feeds.scores.get());
  const lines = racers.map(({ id, name, setup, feed, place }): Line & { place: number } => {
    // The scores come with the places, and so always agree with them. A race that is over has none.
    const [, , score = feed.get().score, cleared = feed.get().lines] =
      feeds.scores.get().find(([player]) => player === id) ?? [];
    const value = setup.mode === 'A' ? String(score) : t('event.lines', { lines: cleared });
    return { id, name, place: place.get(), value, tone: feed.get().ending === 'topout' ? 'bad' : undefined };
  });
  return (
    <Names
      lines={lines.sort((a, b) => a.place - b.place)}
      columns={1}
      scale={scale}
      rows={racers[0]?.setup.limit ? ROWS - 1 : ROWS}
    />
  );
}

/** Every well of a race, and its ranking beside them. */
export function RaceScene({ event, round, shown, feeds, space }: Props): ReactElement {
  const display = useDisplay();
  const places = usePlaces(shown, feeds, event);
  const furthest = useFurthest(feeds.of(shown));
  const racers = round.players.map(({ id, name, setup }, index): Racer => {
    const [feed, place] = [feeds.of(shown)[index], places[index]] as [Racer['feed'], Racer['place']];
    return { id, name, setup, feed, place, banner: <RaceBanner phase={round.phase} isOwn={false} /> };
  });
  const scale = racers.length > FEW ? Math.ceil(space.scale / 2) : space.scale;
  const zoom = scale / space.scale;
  const inner = { width: (space.width - BOARD_WIDTH - 3) / zoom, height: space.height / zoom };
  return (
    <>
      <div className={styles.wells} data-many={racers.length > MANY}>
        <div style={{ ...inner, transform: `scale(${zoom})` }}>
          <WellGrid
            {...{ racers, scale, display }}
            space={inner}
            hidden={isHidden(round)}
            brief={racers.length > MANY}
          />
        </div>
      </div>
      <div className={styles.board} style={{ width: BOARD_WIDTH }}>
        {round.players[0].setup.limit && (
          <div className="panel">
            <TimeLeft feed={furthest} setup={round.players[0].setup} />
          </div>
        )}
        <Ranking racers={racers} feeds={feeds} scale={space.scale} />
      </div>
    </>
  );
}
