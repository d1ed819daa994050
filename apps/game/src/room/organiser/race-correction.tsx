import { entrantName, placesOf, type Race } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range } from '../../ui/choice';
import type { RoomProps } from '../room-props';
import { RulingButton } from './ruling-button';

/** Every way to place one racer while the others stay as they are: ahead of a place, in it, and so on down to last. */
export function placingsFor(places: readonly number[][], racer: number): number[][][] {
  const others = places.map((sharing) => sharing.filter((id) => id !== racer)).filter(({ length }) => length > 0);
  return [
    ...others.flatMap((sharing, at) => [others.toSpliced(at, 0, [racer]), others.with(at, [...sharing, racer])]),
    [...others, [racer]],
  ];
}

/** Moves one racer to a place of its own, or into a tie. */
export function RaceCorrection({ race, ...props }: RoomProps & { race: Race; onDone(): void }): ReactElement {
  const { t } = useTranslation();
  const places = placesOf(race);
  const [racer, setRacer] = useState(places[0]?.[0] ?? 0);
  const [chosen, setChosen] = useState<number | null>(null);
  const placings = placingsFor(places, racer);
  const from = places.findIndex((sharing) => sharing.includes(racer));
  const present = 2 * from + (places[from]?.length === 1 ? 0 : 1);
  const to = chosen ?? present;
  const describe = (index: number): string => {
    const place = 1 + (placings[index] ?? []).slice(0, Math.floor(index / 2)).flat().length;
    return index % 2 === 0 ? String(place) : t('organise.tied', { place });
  };
  const nameOf = (id: number): string => entrantName(props.membership.event, id);
  return (
    <>
      <Choice
        label={t('organise.racer')}
        value={racer}
        values={places.flat()}
        text={nameOf}
        onChange={(id) => {
          setRacer(id);
          setChosen(null);
        }}
      />
      <Choice
        label={t('stage.place')}
        value={to}
        values={range({ min: 0, max: placings.length - 1 })}
        text={describe}
        onChange={setChosen}
      />
      <RulingButton
        {...props}
        label={t('organise.move', { name: nameOf(racer), place: describe(to) })}
        ruling={{ type: 'result', match: race.key, places: placings[to] ?? places }}
      />
    </>
  );
}
