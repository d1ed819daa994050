import { type ClientRound, LIMITS, nearestRivals, type RoomEvent, raceOf } from '@longbar/match';
import { computed, type ReadableAtom } from 'nanostores';
import { type ReactElement, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { RaceGridStage, RacerStage } from '../../board/race-stage';
import type { Racer } from '../../board/well-grid';
import { useDisplay } from '../../ui/services';
import type { Person } from '../session/person';
import type { WellFeeds } from '../session/well-feeds';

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

export function RaceWells({ shown, feeds, event, people, own, banner, ...stage }: Props): ReactElement {
  const display = useDisplay();
  const { players } = shown.round;
  const places = usePlaces(shown, feeds, event);
  const racers = players.map(({ id, name, setup }, index): Racer => {
    const person = people.find(({ client }) => client.membership?.id === id);
    const [feed, place] = [feeds.of(shown)[index], places[index]] as [Racer['feed'], Racer['place']];
    return { id, name, setup, feed, place, prediction: person?.input.prediction, banner: banner(id) };
  });
  const isGoing = people.some(({ client }) => client.isLive);
  const centre = own ?? (isGoing ? (players[shown.own?.index ?? -1]?.id ?? null) : null);
  // The closest rival, then the nearest three; or the leaders. As text, it renders the stage again only when they change.
  const order = useSyncExternalStore(feeds.scores.listen, () => {
    const ids = feeds.scores.get().map(([id]) => id);
    if (centre === null) return display.touch ? ids.slice(0, MOST_ON_TOUCH).sort().join() : '';
    const ranked = ids.includes(centre) ? ids : players.map(({ id }) => id);
    return [...nearestRivals(ranked, centre, 1), ...nearestRivals(ranked, centre)].join();
  });
  const racer = racers.find(({ id }) => id === own);
  const nearest = order.split(',').flatMap((rival) => racers.filter(({ id }) => String(id) === rival));
  if (!racer) {
    // Several who race at one device see their own wells side by side, and their nearest rivals in the space that is left.
    const shared = new Set([...racers.filter(({ prediction }) => prediction), ...nearest]);
    const leaders = [...new Set([...nearest, ...racers])].slice(0, MOST_ON_TOUCH);
    const watched = display.touch ? racers.filter((each) => leaders.includes(each)) : racers;
    const wells =
      isGoing && racers.length > LIMITS.peopleAtDevice ? [...shared].slice(0, LIMITS.peopleAtDevice) : watched;
    return <RaceGridStage {...stage} display={display} racers={wells} feeds={feeds.of(shown)} />;
  }
  return (
    <RacerStage
      {...stage}
      display={display}
      own={racer}
      closest={nearest.slice(0, 1)}
      rivals={nearest.slice(1)}
      count={racers.length}
    />
  );
}
