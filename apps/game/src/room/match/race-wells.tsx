import { type ClientRound, LIMITS, type RoomEvent, raceOf } from '@longbar/match';
import { computed, type ReadableAtom } from 'nanostores';
import { type ReactElement, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import type { Feed } from '../../board/live';
import { RaceGridStage, RacerStage, type RivalsPlace } from '../../board/race-stage';
import type { Display } from '../../board/stage';
import { type Racer, WellGrid } from '../../board/well-grid';
import { useDisplay } from '../../ui/services';
import type { Person } from '../session/person';
import type { WellFeeds } from '../session/well-feeds';
import { rankedIn, rivalsOf, shownRivals } from './shown-rivals';

/** A touch screen has room for so many wells whose figures can be read. A watcher there sees the leaders. */
const MOST_ON_TOUCH = 6;

interface Props {
  shown: ClientRound;
  feeds: WellFeeds;
  /** The event's places take over from the live ones once the race has been ranked. */
  event: RoomEvent;
  /** The players at this machine. */
  people: readonly Person[];
  /** The one who races alone here, and is still going. */
  own: number | null;
  hidden: boolean;
  touchButtons?: ReactNode;
  banner(racer: number): ReactNode;
  footer(brief: boolean): ReactNode;
}

/** Each racer's place, in the order of the round's players. */
export function usePlaces(shown: ClientRound, feeds: WellFeeds, event: RoomEvent): ReadableAtom<number>[] {
  const { id: round, players } = shown.round;
  const finishers = raceOf(event, round)?.finishers;
  return useMemo(
    () =>
      players.map(({ id }) =>
        computed(feeds.scores, (scores) => {
          // Until someone has scored, all share the first place, and it says nothing.
          const live = scores.some(([, place]) => place > 1) ? scores.find(([player]) => player === id)?.[1] : 0;
          return finishers?.find((finisher) => finisher.id === id)?.place ?? live ?? 0;
        }),
      ),
    [feeds, players, finishers],
  );
}

/** The racers with the ids that `pick` gives. It renders again only when they change. */
function useRacers(racers: readonly Racer[], feed: Feed<unknown>, pick: () => number[]): Racer[] {
  const picked = useSyncExternalStore(feed.listen, () => pick().join());
  return picked.split(',').flatMap((each) => racers.filter(({ id }) => String(id) === each));
}

interface PartProps extends Pick<Props, 'feeds' | 'hidden'> {
  racers: readonly Racer[];
}

interface RivalsProps extends PartProps, RivalsPlace {
  own: Racer;
  display: Display;
}

/** A component of its own, so that a change of rivals does not draw the racer's own well again. */
function RivalWells({ racers, feeds, own, single, ...grid }: RivalsProps): ReactElement {
  const count = single ? 1 : undefined;
  const shown = useMemo(() => {
    const wanted = computed(feeds.scores, () => rivalsOf(own.id, rankedIn(feeds), racers, count));
    return shownRivals(wanted, own.feed);
  }, [racers, feeds, own, count]);
  return <WellGrid {...grid} racers={useRacers(racers, shown, () => shown.get())} />;
}

/** `centre` is one of several who race at this device. They see their own wells, and their nearest rivals beside them. */
function AllWells({
  shown,
  racers,
  feeds,
  centre,
  ...stage
}: PartProps & Pick<Props, 'shown' | 'footer' | 'touchButtons'> & { centre: number | null }): ReactElement {
  const display = useDisplay();
  const nearest = useRacers(racers, feeds.scores, () => {
    const ranked = rankedIn(feeds);
    if (centre === null) return display.touch ? ranked.slice(0, MOST_ON_TOUCH).sort() : [];
    return [...rivalsOf(centre, ranked, racers, 1), ...rivalsOf(centre, ranked, racers)];
  });
  const shared = new Set([...racers.filter(({ prediction }) => prediction), ...nearest]);
  const leaders = [...new Set([...nearest, ...racers])].slice(0, MOST_ON_TOUCH);
  const watched = display.touch ? racers.filter((each) => leaders.includes(each)) : racers;
  const isCrowded = centre !== null && racers.length > LIMITS.peopleAtDevice;
  const wells = isCrowded ? [...shared].slice(0, LIMITS.peopleAtDevice) : watched;
  return <RaceGridStage {...stage} display={display} racers={wells} feeds={feeds.of(shown)} />;
}

export function RaceWells({ shown, feeds, event, people, own, banner, ...stage }: Props): ReactElement {
  const display = useDisplay();
  const { players } = shown.round;
  const places = usePlaces(shown, feeds, event);
  const racers = players.map(({ id, name, setup }, index): Racer => {
    const person = people.find(({ client }) => client.membership?.id === id);
    const [feed, place] = [feeds.of(shown)[index], places[index]] as [Racer['feed'], Racer['place']];
    return { id, name, setup, feed, place, prediction: person?.input.prediction, banner: banner(id) };
  });
  const racer = racers.find(({ id }) => id === own);
  if (!racer) {
    const isGoing = people.some(({ client }) => client.isLive);
    const centre = isGoing ? (players[shown.own?.index ?? -1]?.id ?? null) : null;
    return <AllWells {...stage} {...{ shown, racers, feeds, centre }} />;
  }
  return (
    <RacerStage
      {...stage}
      display={display}
      own={racer}
      rivals={(place) => <RivalWells {...place} {...{ racers, feeds, display }} own={racer} hidden={stage.hidden} />}
      count={racers.length}
    />
  );
}
